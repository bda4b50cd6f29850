#include "base/name.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

static const char DIGITS[] = "0123456789";

static bool is_ascii(const char *text)
{
    while (*text && (uint8_t)*text <= INT8_MAX)
        text++;
    return !*text;
}

static void fold(char folded[NAME_FOLDED_SIZE], const char *name, utf8proc_option_t more)
{
    utf8proc_int32_t codes[NAME_FOLDED_SIZE / sizeof(utf8proc_int32_t)];
    const utf8proc_ssize_t room = COUNT_OF(codes) - 1;
    const utf8proc_option_t options =
        UTF8PROC_NULLTERM | UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | more;
    utf8proc_ssize_t count =
        is_ascii(name) ? -1 : utf8proc_decompose((const uint8_t *)name, 0, codes, room, options);
    bool is_mapped = count >= 0 && count <= room && utf8proc_reencode(codes, count, options) >= 0;
    const char *source = is_mapped ? (const char *)codes : name;
    size_t length = strnlen(source, NAME_FOLDED_SIZE - 1);
    memcpy(folded, source, length);
    folded[length] = 0;
    text_lower_case(folded);
}

void name_fold(char folded[NAME_FOLDED_SIZE], const char *name)
{
    fold(folded, name, 0);
}

bool name_is_same(const char *a, const char *b)
{
    if (is_ascii(a) && is_ascii(b))
        return strcasecmp(a, b) == 0;
    char folded[2][NAME_FOLDED_SIZE];
    name_fold(folded[0], a);
    name_fold(folded[1], b);
    return strcmp(folded[0], folded[1]) == 0;
}

/* Steps over the number at the start of each. */
static int compare_numbers(const char **a, const char **b)
{
    const char *first = *a + strspn(*a, "0"), *second = *b + strspn(*b, "0");
    size_t length = strspn(first, DIGITS), other_length = strspn(second, DIGITS);
    *a = first + length;
    *b = second + other_length;
    return length != other_length ? (int)length - (int)other_length
                                  : strncmp(first, second, length);
}

int name_compare(const char *a, const char *b)
{
    char folded[2][NAME_FOLDED_SIZE];
    fold(folded[0], a, UTF8PROC_STRIPMARK);
    fold(folded[1], b, UTF8PROC_STRIPMARK);
    a = folded[0];
    b = folded[1];
    int order = 0;
    while (order == 0 && *a && *b)
        order = strchr(DIGITS, *a) && strchr(DIGITS, *b) ? compare_numbers(&a, &b)
                                                         : (uint8_t)*a++ - (uint8_t)*b++;
    return order ? order : (uint8_t)*a - (uint8_t)*b;
}

bool name_is_utf8(const char *name)
{
    return utf8proc_decompose((const uint8_t *)name, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}
