//! Screenshots, compared coarsely enough that renderers agree and finely enough to miss no tile.

use std::{fs::File, io::BufReader, path::Path};

/// Each pixel of a picture is the mean of a square of this side on the screen.
const SHRINK: usize = 8;
/// A pixel differs if a channel is off by more than this, out of 255.
const TOLERANCE: u8 = 12;

#[derive(Clone, PartialEq)]
pub struct Picture {
    width: usize,
    /// Red, green and blue.
    channels: Vec<u8>,
}

impl Picture {
    /// From an X window dump with 32 bits a pixel, blue first.
    pub fn from_xwd(dump: &[u8]) -> Self {
        let field = |index: usize| u32::from_be_bytes(dump.as_chunks().0[index]) as usize;
        let (width, height, stride) = (field(4) / SHRINK, field(5) / SHRINK, field(12));
        let pixels = &dump[field(0) + 12 * field(19)..];
        let mean = |at: usize| {
            let (x, y, channel) = (at / 3 % width * SHRINK, at / 3 / width * SHRINK, 2 - at % 3);
            let square = (0..SHRINK * SHRINK).map(|inside| {
                usize::from(
                    pixels[(y + inside / SHRINK) * stride + (x + inside % SHRINK) * 4 + channel],
                )
            });
            (square.sum::<usize>() / (SHRINK * SHRINK)) as u8
        };
        Self { width, channels: (0..width * height * 3).map(mean).collect() }
    }

    pub fn load(path: &Path) -> Self {
        let mut reader =
            png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
        let mut channels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut channels).unwrap().width as usize;
        Self { width, channels }
    }

    pub fn save(&self, path: &Path) {
        let height = self.channels.len() / 3 / self.width;
        let mut encoder =
            png::Encoder::new(File::create(path).unwrap(), self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&self.channels).unwrap();
    }

    /// How many pixels differ.
    pub fn distance(&self, other: &Self) -> usize {
        assert_eq!(self.channels.len(), other.channels.len());
        let pairs = self.channels.chunks(3).zip(other.channels.chunks(3));
        pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > TOLERANCE)).count()
    }
}
