//! Why a typed address is refused.

#[derive(Debug, thiserror::Error)]
pub(super) enum SiteAddressError {
    #[error("An address has no spaces.")]
    HasSpace,
    #[error("An address begins with https:// or http://.")]
    NotHttp,
}
