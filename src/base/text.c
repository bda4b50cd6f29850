#include "base/text.h"

#include "base/file.h"

#include <string.h>
#include <utf8proc.h>

enum {
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_MASK = 0xfc00,
};

static const char UTF8_MARK[] = "\xef\xbb\xbf";
static const uint8_t NO_BREAK_SPACE[] = {0xc2, 0xa0};

static void put_utf8(buffer_t *text, uint32_t code)
{
    uint8_t bytes[4];
    buffer_put(text, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)code, bytes));
}

/* Which byte of each UTF-16 unit is the high one, or -1 if this is not UTF-16. With no mark, an
 * ASCII first character gives it away. */
static int utf16_high_byte(const buffer_t *text)
{
    if (text->size < 2 || text->size % 2 != 0)
        return -1;
    const uint8_t *first = text->data;
    if ((first[0] == 0xff && first[1] == 0xfe) || (first[0] != 0 && first[1] == 0))
        return 1;
    if ((first[0] == 0xfe && first[1] == 0xff) || (first[0] == 0 && first[1] != 0))
        return 0;
    return -1;
}

static void convert_utf16(buffer_t *text, int high_byte)
{
    buffer_t utf8 = {0};
    uint32_t high_bits = 0;
    for (const uint8_t *at = text->data; at < text->data + text->size; at += 2) {
        uint32_t unit = (uint32_t)at[high_byte] << 8 | at[1 - high_byte];
        if ((unit & SURROGATE_MASK) == HIGH_SURROGATE)
            high_bits = 0x10000 + ((unit - HIGH_SURROGATE) << 10);
        else if ((unit & SURROGATE_MASK) == LOW_SURROGATE)
            put_utf8(&utf8, high_bits + unit - LOW_SURROGATE);
        else
            put_utf8(&utf8, unit);
    }
    buffer_free(text);
    *text = utf8;
}

bool text_clean(buffer_t *text, const char *name, report_t *report)
{
    int high_byte = utf16_high_byte(text);
    if (high_byte >= 0)
        convert_utf16(text, high_byte);
    if (!buffer_grow(text, 0)) {
        buffer_free(text);
        return report_error(report, name, 0, "there is not enough memory to read it");
    }

    size_t mark_size = sizeof UTF8_MARK - 1;
    size_t from = strncmp((const char *)text->data, UTF8_MARK, mark_size) == 0 ? mark_size : 0;
    size_t to = 0;
    int line = 1;
    while (from < text->size) {
        uint8_t byte = text->data[from++];
        if (byte == 0) {
            buffer_free(text);
            return report_error(report, name, line, "a zero byte: this is not a text file");
        }
        if (byte == '\r') {
            from += text->data[from] == '\n';
            byte = '\n';
        }
        /* Word processors and web pages put these where spaces were typed. */
        if (byte == NO_BREAK_SPACE[0] && text->data[from] == NO_BREAK_SPACE[1]) {
            from++;
            byte = ' ';
        }
        line += byte == '\n';
        text->data[to++] = byte;
    }
    text->data[to] = 0;
    text->size = to;
    return true;
}

char *text_lower_case(char *text)
{
    for (char *at = text; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at += 'a' - 'A';
    return text;
}

bool text_read(const char *path, size_t max_size, buffer_t *text, report_t *report)
{
    return file_read(path, max_size, text, report) && text_clean(text, path, report);
}
