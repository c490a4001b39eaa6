/// The encoding that a file is most likely in, as a label of the WHATWG Encoding Standard.
pub fn likely_encoding(bytes: &[u8]) -> &'static str {
    // Notation is ASCII, so in UTF-16 about every other byte is zero.
    let mostly_zero = |start| {
        bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if mostly_zero(1) => "utf-16le",
        _ if mostly_zero(0) => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "windows-1252",
    }
}
