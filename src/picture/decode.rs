//! Turns a PNG, JPEG, GIF or BMP file into pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, Rgb, RgbImage, Rgba};

use super::PictureError;
use crate::limits;

/// Whether these bytes are a picture. A text can begin with a picture's signature, such as `BM`,
/// but it has no zero byte.
pub fn is_picture(file: &[u8]) -> bool {
    image::guess_format(file).is_ok() && file.contains(&0)
}

/// The picture as a viewer shows it on white: upright, and with nothing transparent.
pub fn decode(file: &[u8]) -> Result<RgbImage, PictureError> {
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
    let mut decoder = reader.map_err(ImageError::IoError)?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > limits::PIXELS_TO_READ {
        return Err(PictureError::TooLarge(width, height));
    }
    decoder.set_limits(Limits::default())?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    if !image.color().has_alpha() {
        return Ok(image.into_rgb8());
    }
    let image = image.into_rgba8();
    let mut opaque = RgbImage::new(image.width(), image.height());
    for (pixel, &Rgba([red, green, blue, alpha])) in opaque.pixels_mut().zip(image.pixels()) {
        let on_white =
            |channel: u8| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8;
        *pixel = Rgb([red, green, blue].map(on_white));
    }
    Ok(opaque)
}
