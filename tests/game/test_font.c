/* The font beyond ASCII. With SCREENS set to a folder, it saves a sheet of the letters there. */
#include "base/file.h"
#include "common/png.h"
#include "support/unit.h"
#include "ui/print.h"

#include <utf8proc.h>

enum {
    SIDE = 240,
};

static font_t font;
static pixel_t pixels[SIDE * SIDE];

static glyph_t glyph_of(const char *text)
{
    glyph_t spare;
    glyph_t glyph = *font_next(&font, &text, &spare);
    assert_string_equal(text, "");
    return glyph;
}

static glyph_t glyph_of_code(int32_t code)
{
    uint8_t text[5] = {0};
    (void)utf8proc_encode_char(code, text);
    return glyph_of((const char *)text);
}

static bool look_alike(glyph_t a, glyph_t b)
{
    return a.width == b.width && memcmp(a.rows, b.rows, sizeof a.rows) == 0;
}

TEST(test_latin_greek_cyrillic_and_quotes_are_drawn)
{
    static const int32_t ranges[][2] = {
        {0x20, 0x7e},     {0xa0, 0xb7},     {0xb8, 0x17f},    {0x218, 0x21b},  {0x386, 0x38a},
        {0x38e, 0x3a1},   {0x3a3, 0x3ce},   {0x400, 0x45f},   {0x490, 0x491},  {0x2010, 0x2015},
        {0x2018, 0x201f}, {0x2026, 0x2026}, {0x2039, 0x203a}, {0x20ac, 0x20ac}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        for (int32_t code = ranges[i][0]; code <= ranges[i][1]; code++)
            if (look_alike(glyph_of_code(code), glyph_of("語")))
                fail_msg("U+%04X is a box", (unsigned)code);
}

TEST(test_no_two_letters_of_an_alphabet_look_alike)
{
    static const int32_t alphabets[][2] = {
        {0xc0, 0xff}, {0x111, 0x17e}, {0x3a3, 0x3ce}, {0x400, 0x45f}};
    for (size_t i = 0; i < COUNT_OF(alphabets); i++)
        for (int32_t a = alphabets[i][0]; a <= alphabets[i][1]; a++)
            for (int32_t b = alphabets[i][0]; b < a; b++)
                if (look_alike(glyph_of_code(a), glyph_of_code(b)))
                    fail_msg("U+%04X looks like U+%04X", (unsigned)a, (unsigned)b);
}

TEST(test_an_accent_may_follow_its_letter_and_the_rest_is_one_box)
{
    assert_true(look_alike(glyph_of("e\u0301"), glyph_of("\u00e9")));
    assert_true(look_alike(glyph_of("\u0438\u0306"), glyph_of("\u0439")));
    assert_false(look_alike(glyph_of("e"), glyph_of("\u00e9")));
    assert_false(look_alike(glyph_of("語"), glyph_of("?")));
    assert_true(look_alike(glyph_of("語"), glyph_of("\U0001f3c3")));
    assert_true(look_alike(glyph_of("語"), glyph_of("\xe9")));
}

TEST(test_long_text_is_cut_between_characters)
{
    const pen_t pen = pen_on(&(canvas_t){pixels, SIDE, SIDE, SIDE}, &font);
    for (int width = 20; width < 120; width++) {
        char text[] = "Очень длинное название уровня";
        print_shorten(&pen, text, width);
        assert_in_range(print_width(&pen, text), width - 15, width);
        assert_true(utf8proc_decompose((uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) > 0);
        assert_string_equal(text + strlen(text) - 2, "..");
    }
}

TEST(test_accents_at_the_top_of_the_picture_stay_inside_it)
{
    static const char sheet[] =
        "ÀÉÎÕÜÅ Çà et là, l’été à Noël…\n“Straße” „Größe“ «Œuvre» – 3½ € ©\n"
        "Příliš žluťoučký kůň úpěl ďábelské ódy\nZażółć gęślą jaźń ŻÓŁĆ ŠŽĎĽ\n"
        "Árvíztűrő tükörfúrógép İıĞğŞş Șț\nĢģĶķĻļ Ħħ Þþ Ðð Øø Ææ Ĳĳ ŋ ŧ\n"
        "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία\nΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ ΆΈΏ ΐς\n"
        "Съешь же ещё этих мягких французских булок, да выпей чаю\n"
        "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ Ґґ Єє Її Ђђ Љљ Њњ Ћћ Џџ Ўў\n"
        "¡¿¢£¤¥¦§¬®°±²³¶·¼¾×÷ № ™ 日本語";
    const canvas_t canvas = {pixels + SIDE, SIDE, SIDE - 1, SIDE};
    int losses = 0;
    pen_t pen = pen_on(&canvas, &font);
    pen.losses = &losses;
    print_left(&pen, 0, 0, "ÀÉÎÕÜÅ", COLOUR_GOLD);
    print_wrapped(&pen, (rect_t){0, PEN_LINE_HEIGHT + 2, SIDE - 1, SIDE}, sheet, COLOUR_PAPER);
    assert_int_equal(losses, 0);
    for (int x = 0; x < SIDE; x++)
        assert_int_equal(pixels[x], 0);
    char path[FILE_MAX_PATH];
    const char *folder = getenv("SCREENS");
    if (folder && file_path(path, "%s/font.png", folder))
        assert_true(png_save(&canvas, path, &(report_t){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_latin_greek_cyrillic_and_quotes_are_drawn),
        cmocka_unit_test(test_no_two_letters_of_an_alphabet_look_alike),
        cmocka_unit_test(test_an_accent_may_follow_its_letter_and_the_rest_is_one_box),
        cmocka_unit_test(test_long_text_is_cut_between_characters),
        cmocka_unit_test(test_accents_at_the_top_of_the_picture_stay_inside_it),
    };
    font_init(&font);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
