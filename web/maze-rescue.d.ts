// The module that scripts/web generates, as far as the page uses it.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function openFile(name: string, bytes: Uint8Array): void;
export function openText(text: string): void;
export function say(message: string): void;
export function goBack(depth: number): void;
export function goForward(screens: string): void;
export function presenterIsOpen(isOpen: boolean): void;
export function presenterChose(index: number): void;
export function languageArrived(): void;
export function addFont(rank: number, regular: Uint8Array, bold?: Uint8Array): void;
export function compose(value: string, isDone: boolean): void;
export function fileChanged(path: string): void;
export function padMoved(index: number, value: number): void;
export const packedBytes: number;
