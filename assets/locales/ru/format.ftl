### Model-translated.

format-severity = { $severity ->
    [warning] предупреждение
   *[error] ошибка
}
format-role = { $role ->
    [wall] стена
    [floor] пол
    [start] старт
    [hostage] заложник
   *[mud] грязь
}
