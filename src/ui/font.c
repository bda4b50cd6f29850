#include "ui/font.h"

#include "ui/strips.h"

#include <utf8proc.h>

enum {
    FIRST_CODE = ' ',
    NO_CODE = 0xfffd,
    MAX_PARTS = 8, /* of one character */
    CARON = 0x30c,
    CEDILLA = 0x327,
    TURNED_COMMA = 0x312,
    FIRST_ACCENT_BYTE = 0xcc, /* in UTF-8, no combining character starts with a lower one */
};

/* In pairs: a character, and the one whose drawing it shares. */
static const uint_least16_t TWINS[] = u"ĐÐĸкʼ’‚,‛‘‟“‐-‒–―—−–⁄/′'"
                                      u"ΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧXκкνvοo"
                                      u"АAВBГΓЕEКKМMНHОOПΠРPСCТTФΦХXЅSІIЈJ"
                                      u"аaеeоoрpсcуyхxѕsіiјjћħ";

static int32_t next_code(const char **text)
{
    utf8proc_int32_t code = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &code);
    *text += length > 0 ? length : 1;
    return length > 0 ? code : NO_CODE;
}

static void read_strip(font_t *font, const strip_t *strip)
{
    size_t column = 0;
    for (const char *next = strip->characters; *next && font->count < FONT_MAX_DRAWINGS; column++) {
        glyph_t *glyph = &font->glyphs[font->count];
        font->codes[font->count++] = next_code(&next);
        for (; strip->rows[0][column] > ' '; column++, glyph->width++)
            for (int row = 0; row < FONT_HEIGHT; row++)
                if (strip->rows[row][column] == '#')
                    glyph->rows[FONT_HEADROOM + row] |=
                        (uint16_t)(GLYPH_LEFTMOST_BIT >> glyph->width);
    }
}

void font_init(font_t *font)
{
    *font = (font_t){0};
    for (const strip_t *strip = strips_ascii; strip->characters; strip++)
        read_strip(font, strip);
    for (const strip_t *strip = strips_beyond_ascii; strip->characters; strip++)
        read_strip(font, strip);
}

static int32_t drawn_twin(int32_t code)
{
    for (size_t i = 0; TWINS[i]; i += 2)
        if (TWINS[i] == code)
            return TWINS[i + 1];
    return code;
}

static const glyph_t *find_drawing(const font_t *font, int32_t code)
{
    code = drawn_twin(code);
    for (int i = 0; i < font->count; i++)
        if (font->codes[i] == code)
            return &font->glyphs[i];
    return NULL;
}

static bool is_accent(int32_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_MN;
}

/* Appends the letters and accents that `code` is made of. More than MAX_PARTS may be counted. */
static int take_apart(const font_t *font, int32_t code, int32_t parts[MAX_PARTS], int count)
{
    int unused = 0;
    if (count >= MAX_PARTS)
        return MAX_PARTS + 1;
    parts[count] = code == '\t' ? ' ' : code;
    if (find_drawing(font, parts[count]))
        return count + 1;
    const utf8proc_option_t options = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE;
    return count +
           (int)utf8proc_decompose_char(code, parts + count, MAX_PARTS - count, options, &unused);
}

/* Where printers do not simply put the accent on the letter. */
static void follow_custom(int32_t *letter, int32_t *accent)
{
    const int32_t twin = drawn_twin(*letter);
    if (*accent == CARON && (twin == 'd' || twin == 'l' || twin == 't' || twin == 'L'))
        *accent = u'’';
    else if (*accent == CEDILLA && twin == 'g')
        *accent = TURNED_COMMA;
    else if ((twin == 'i' || twin == 'j') && is_accent(*accent) && *accent <= TURNED_COMMA)
        *letter = twin == 'i' ? u'ı' : u'ȷ';
}

static bool put_together(const font_t *font, int32_t *parts, int count, glyph_t *glyph)
{
    *glyph = (glyph_t){0};
    if (count > 1)
        follow_custom(&parts[0], &parts[1]);
    for (int i = 0; i < count; i++) {
        const glyph_t *drawing = find_drawing(font, parts[i]);
        if (drawing ? !glyph_append(glyph, drawing) : !glyph_add_accent(glyph, parts[i]))
            return false;
    }
    return true;
}

static NEVER_INLINE const glyph_t *next_beyond_ascii(const font_t *font, const char **text,
                                                     glyph_t *spare)
{
    int32_t parts[MAX_PARTS];
    int count = take_apart(font, next_code(text), parts, 0);
    for (const char *next = *text; *next; *text = next) {
        int32_t code = next_code(&next);
        if (!is_accent(code))
            break;
        count = take_apart(font, code, parts, count);
    }
    return count <= MAX_PARTS && put_together(font, parts, count, spare)
               ? spare
               : &font->glyphs[font->count - 1];
}

const glyph_t *font_next(const font_t *font, const char **text, glyph_t *spare)
{
    const uint8_t *bytes = (const uint8_t *)*text;
    if (bytes[0] < FIRST_CODE || bytes[0] > INT8_MAX || bytes[1] >= FIRST_ACCENT_BYTE)
        return next_beyond_ascii(font, text, spare);
    ++*text;
    return &font->glyphs[bytes[0] - FIRST_CODE];
}
