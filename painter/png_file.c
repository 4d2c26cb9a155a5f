/* A PNG is a few chunks around one zlib stream, and making that stream is most of a picture's cost.
 * libdeflate makes it in half of zlib's time. */
#include "png_file.h"

#include <libdeflate.h>

#include "base/buffer.h"

static void put_word(uint8_t *out, uint32_t word) {
    for (int i = 0; i < 4; i++)
        out[i] = (uint8_t)(word >> (24 - 8 * i));
}

static ms_status write_chunk(ms_context *context, ms_sink sink, const char name[static 4],
                             const uint8_t *bytes, size_t length) {
    uint8_t opening[8], closing[4];
    put_word(opening, (uint32_t)length);
    memcpy(opening + 4, name, 4);
    put_word(closing, libdeflate_crc32(libdeflate_crc32(0, opening + 4, 4), bytes, length));
    MS_TRY(ms_sink_write(context, sink, (const char *)opening, sizeof opening));
    MS_TRY(ms_sink_write(context, sink, (const char *)bytes, length));
    return ms_sink_write(context, sink, (const char *)closing, sizeof closing);
}

static ms_status write_chunks(ms_context *context, png_picture picture, const uint8_t *packed,
                              size_t size, ms_sink sink) {
    enum { BITS = 8, RGB = 2, RGBA = 6, LONGEST_CHUNK = 1 << 20 };
    static const char signature[] = "\x89PNG\r\n\x1A\n";
    uint8_t header[13] = {[8] = BITS, [9] = picture.has_alpha ? RGBA : RGB};
    put_word(header, picture.width);
    put_word(header + 4, picture.height);
    MS_TRY(ms_sink_write(context, sink, signature, strlen(signature)));
    MS_TRY(write_chunk(context, sink, "IHDR", header, sizeof header));
    for (size_t at = 0; at < size; at += LONGEST_CHUNK)
        MS_TRY(write_chunk(context, sink, "IDAT", packed + at, MS_MIN(size - at, LONGEST_CHUNK)));
    return write_chunk(context, sink, "IEND", packed, 0);
}

ms_status write_png(ms_context *context, png_picture picture, ms_sink sink) {
    const size_t length =
        picture.height * (1 + (size_t)picture.width * (picture.has_alpha ? 4 : 3));
    struct libdeflate_compressor *packer = libdeflate_alloc_compressor(1);
    if (!packer)
        return MS_FAIL_NO_MEMORY(context);
    const size_t size =
        libdeflate_zlib_compress(packer, picture.rows, length, picture.spare, picture.spare_size);
    libdeflate_free_compressor(packer);
    return size ? write_chunks(context, picture, picture.spare, size, sink)
                : MS_FAIL_NO_MEMORY(context);
}
