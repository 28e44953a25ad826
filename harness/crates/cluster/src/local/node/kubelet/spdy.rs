//! The server's side of SPDY/3.1, as far as Kubernetes uses it: the caller opens [`Channel`]s, and there is no flow control.
//! Even a caller that speaks WebSocket to the API server reaches a kubelet in this way.

use std::{collections::HashMap, sync::Arc};

use anyhow::{Context, Result};
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress};
use tokio::{
    io::{self, AsyncReadExt, AsyncWrite, AsyncWriteExt, DuplexStream, ReadHalf},
    sync::{Mutex, mpsc},
    task::JoinSet,
};

use crate::local::node::routes::Stream;

pub const PROTOCOL: &str = "SPDY/3.1";
/// The first word of a control frame, with its version. That of a data frame is its stream's number.
const CONTROL: u32 = 0x8003_0000;
const SYN_STREAM: u32 = CONTROL | 1;
const SYN_REPLY: u32 = CONTROL | 2;
const RST_STREAM: u32 = CONTROL | 3;
const PING: u32 = CONTROL | 6;
const FIN: u32 = 1 << 24;
const BUFFER: usize = 64 << 10;

/// The protocol fixes a dictionary for compressing headers: these words, each after its length, and then the text.
const WORDS: &str = "options,head,post,put,delete,trace,accept,accept-charset,accept-encoding,accept-language,accept-ranges,\
    age,allow,authorization,cache-control,connection,content-base,content-encoding,content-language,content-length,\
    content-location,content-md5,content-range,content-type,date,etag,expect,expires,from,host,if-match,if-modified-since,\
    if-none-match,if-range,if-unmodified-since,last-modified,location,max-forwards,pragma,proxy-authenticate,\
    proxy-authorization,range,referer,retry-after,server,te,trailer,transfer-encoding,upgrade,user-agent,vary,via,warning,\
    www-authenticate,method,get,status,200 OK,version,HTTP/1.1,url,public,set-cookie,keep-alive,origin";
const TEXT: &str = "100101201202205206300302303304305306307402405406407408409410411412413414415416417502504505\
    203 Non-Authoritative Information204 No Content301 Moved Permanently400 Bad Request401 Unauthorized403 Forbidden\
    404 Not Found500 Internal Server Error501 Not Implemented503 Service Unavailable\
    Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec 00:00:00 Mon, Tue, Wed, Thu, Fri, Sat, Sun, GMT\
    chunked,text/html,image/png,image/jpg,image/gif,application/xml,application/xhtml+xml,text/plain,text/javascript,\
    publicprivatemax-age=gzip,deflate,sdchcharset=utf-8charset=iso-8859-1,utf-,*,enq=0.";

/// One stream. Dropping or shutting down `data` ends our side of it.
pub struct Channel {
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub data: DuplexStream,
}

impl Channel {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }
}

fn dictionary() -> Vec<u8> {
    let words = WORDS.split(',').flat_map(|word| (word.len() as u32).to_be_bytes().into_iter().chain(word.bytes()));
    words.chain(TEXT.bytes()).collect()
}

/// All the header blocks of a connection are one zlib stream.
fn inflate(inflater: &mut Decompress, block: &[u8]) -> Result<Vec<u8>> {
    let mut text = Vec::with_capacity(BUFFER);
    let mut block = block;
    if inflater.total_in() == 0 {
        // flate2's own backend takes no dictionary. An uncompressed block puts it in the window just as well.
        let (dictionary, zlib_header_bytes) = (dictionary(), 6);
        let length = dictionary.len() as u16;
        let stored = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), &dictionary].concat();
        inflater.decompress_vec(&stored, &mut text, FlushDecompress::Sync)?;
        text.clear();
        block = block.get(zlib_header_bytes..).context("the headers are cut short")?;
    }
    inflater.decompress_vec(block, &mut text, FlushDecompress::Sync)?;
    Ok(text)
}

/// After their count, each name and each value has its length in front.
fn headers(block: &[u8]) -> HashMap<String, String> {
    let mut rest = block.get(4..).unwrap_or_default();
    let mut text = || {
        let (length, after) = rest.split_first_chunk()?;
        let (text, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        rest = after;
        Some(String::from_utf8_lossy(text).into_owned())
    };
    std::iter::from_fn(|| text().zip(text())).collect()
}

async fn send(writer: &Mutex<impl AsyncWrite + Unpin>, first_word: u32, flags: u32, body: &[u8]) -> io::Result<()> {
    let frame = [&first_word.to_be_bytes()[..], &(flags | body.len() as u32).to_be_bytes(), body].concat();
    let mut writer = writer.lock().await;
    writer.write_all(&frame).await?;
    writer.flush().await
}

async fn send_all(
    writer: Arc<Mutex<impl AsyncWrite + Unpin>>,
    stream: u32,
    mut data: ReadHalf<DuplexStream>,
) -> io::Result<()> {
    let mut buffer = vec![0; BUFFER];
    while let read @ 1.. = data.read(&mut buffer).await? {
        send(&writer, stream, 0, &buffer[..read]).await?;
    }
    send(&writer, stream, FIN, &[]).await
}

/// Hands over each stream that the caller opens, and carries their data until it hangs up.
pub async fn serve(connection: impl Stream + 'static, opened: mpsc::UnboundedSender<Channel>) -> Result<()> {
    let (mut reader, writer) = io::split(connection);
    let writer = Arc::new(Mutex::new(writer));
    let (mut inflater, mut deflater) = (Decompress::new(false), Compress::new(Compression::none(), true));
    let (mut streams, mut senders) = (HashMap::new(), JoinSet::new());
    while let Ok(first_word) = reader.read_u32().await {
        let flags_and_length = reader.read_u32().await?;
        let mut body = vec![0; (flags_and_length % FIN) as usize];
        reader.read_exact(&mut body).await?;
        let named_stream = body.first_chunk().map_or(0, |word| u32::from_be_bytes(*word));
        let ended = match first_word {
            SYN_STREAM => {
                let headers = headers(&inflate(&mut inflater, body.get(10..).unwrap_or_default())?);
                let mut no_headers = Vec::with_capacity(64);
                deflater.compress_vec(&[0; 4], &mut no_headers, FlushCompress::Sync)?;
                send(&writer, SYN_REPLY, 0, &[&named_stream.to_be_bytes()[..], &no_headers].concat()).await?;
                let (ours, data) = io::duplex(BUFFER);
                let (outgoing, incoming) = io::split(ours);
                streams.insert(named_stream, incoming);
                senders.spawn(send_all(writer.clone(), named_stream, outgoing));
                opened.send(Channel { headers, data }).ok();
                None
            }
            RST_STREAM => Some(named_stream),
            PING => send(&writer, PING, 0, &body).await.map(|()| None)?,
            CONTROL.. => None,
            stream => {
                if let Some(incoming) = streams.get_mut(&stream) {
                    // Its reader may have gone.
                    incoming.write_all(&body).await.ok();
                }
                (flags_and_length & FIN != 0).then_some(stream)
            }
        };
        if let Some(mut incoming) = ended.and_then(|stream| streams.remove(&stream)) {
            incoming.shutdown().await?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_dictionary_has_the_checksum_by_which_callers_name_it() {
        let add = |(a, b): (u32, u32), byte: &u8| ((a + u32::from(*byte)) % 65521, (a + b + u32::from(*byte)) % 65521);
        assert_eq!(super::dictionary().iter().fold((1, 0), add), (0xa7c2, 0xe3c6));
    }
}
