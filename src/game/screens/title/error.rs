//! Why a typed address is refused.

#[derive(Debug, thiserror::Error)]
pub(super) enum SiteAddressError {
    #[error("{}", t!("title-site-has-space"))]
    HasSpace,
    #[error("{}", t!("title-site-not-http"))]
    NotHttp,
}
