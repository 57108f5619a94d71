//! Pictures of searches, made with no display: SVG, PNG and animated GIF.

mod raster;

pub use raster::rasterize;
