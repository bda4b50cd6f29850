#include "compile/scanner.h"

#include <string.h>

#define SPACES " \t\n\v\f"
#define MAX_SHOWN 32
#define MAX_DIGITS_VALUE 1e17 /* later digits are below a double's precision */
#define MAX_EXPONENT 400
#define MAX_NUMBER 1e9

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

char scanner_peek(scanner_t *scanner)
{
    for (;;) {
        const char *at = scanner->next;
        if (at[0] == '/' && at[1] == '/')
            scanner->next += strcspn(at, "\n");
        else if (at[0] && strchr(SPACES, at[0]))
            scanner->line += *scanner->next++ == '\n';
        else
            return at[0];
    }
}

void scanner_skip_numbers(scanner_t *scanner)
{
    for (;;) {
        const char *at = scanner->next + strspn(scanner->next, " \t");
        if (!is_digit(at[at[0] == '-']))
            return;
        scanner->next = at + strspn(at, "0123456789abcdefABCDEFxX+-.,");
    }
}

void scanner_fail(scanner_t *scanner, const char *what)
{
    if (!scanner_peek(scanner))
        job_fail(scanner->job, scanner->line, "the file ends where %s should be", what);
    int length = (int)strcspn(scanner->next, SPACES);
    job_fail(scanner->job, scanner->line, "expected %s, and found `%.*s`", what,
             int_min(length, MAX_SHOWN), scanner->next);
}

bool scanner_accept(scanner_t *scanner, char symbol)
{
    if (scanner_peek(scanner) != symbol)
        return false;
    scanner->next++;
    return true;
}

void scanner_expect(scanner_t *scanner, char symbol, const char *what)
{
    if (!scanner_accept(scanner, symbol))
        scanner_fail(scanner, what);
}

/* Editors write \" for a quote, but also end folder names with a backslash. So \" closes the
 * string only when nothing but a brace or a comment follows on its line. */
static bool is_escaped_quote(const char *at)
{
    if (at[0] != '\\' || at[1] != '"')
        return false;
    const char *after = at + 2 + strspn(at + 2, " \t");
    return !strchr("\n{}", after[0]) && strncmp(after, "//", 2) != 0;
}

static char *quoted_word(scanner_t *scanner)
{
    const char *start = scanner->next + 1;
    const char *end = start;
    while (*end != '"') {
        if (*end == '\0' || *end == '\n')
            job_fail(scanner->job, scanner->line, "a quote is not closed; add a `\"`");
        end += is_escaped_quote(end) ? 2 : 1;
    }
    char *word = JOB_NEW(scanner->job, char, (size_t)(end - start) + 1);
    char *to = word;
    for (const char *at = start; at < end; at++)
        if (!is_escaped_quote(at))
            *to++ = *at;
    scanner->next = end + 1;
    return word;
}

char *scanner_word(scanner_t *scanner, const char *what)
{
    char first = scanner_peek(scanner);
    if (first == '"')
        return quoted_word(scanner);
    if (!first)
        scanner_fail(scanner, what);
    size_t length = strcspn(scanner->next, SPACES);
    char *word = memcpy(JOB_NEW(scanner->job, char, length + 1), scanner->next, length);
    scanner->next += length;
    return word;
}

static int scan_sign(const char **text)
{
    if (**text != '-' && **text != '+')
        return 1;
    return *(*text)++ == '-' ? -1 : 1;
}

static bool scan_exponent(const char **text, int *exponent)
{
    if (**text != 'e' && **text != 'E')
        return true;
    ++*text;
    int sign = scan_sign(text);
    int value = 0;
    if (!is_digit(**text))
        return false;
    for (; is_digit(**text); ++*text)
        value = int_min(value * 10 + **text - '0', MAX_EXPONENT);
    *exponent += sign * value;
    return true;
}

bool scan_number(const char **text, double *value)
{
    const char *at = *text;
    int sign = scan_sign(&at);
    double digits = 0;
    int exponent = 0;
    bool any_digit = false;
    bool past_point = false;
    for (; is_digit(*at) || ((*at == '.' || *at == ',') && !past_point); at++) {
        if (!is_digit(*at)) {
            past_point = true;
        } else if (digits < MAX_DIGITS_VALUE) {
            digits = digits * 10 + (*at - '0');
            exponent -= past_point;
            any_digit = true;
        } else {
            exponent += !past_point;
        }
    }
    if (!any_digit || !scan_exponent(&at, &exponent) || !strchr(SPACES ")]}/", *at))
        return false;

    double power = 1;
    for (int i = int_min(exponent < 0 ? -exponent : exponent, MAX_EXPONENT / 2); i > 0; i--)
        power *= 10;
    double size = exponent < 0 ? digits / power : digits * power;
    if (size > MAX_NUMBER)
        return false;
    *value = sign * size;
    *text = at;
    return true;
}

double scanner_number(scanner_t *scanner, const char *what)
{
    double value = 0;
    scanner_peek(scanner);
    if (!scan_number(&scanner->next, &value))
        scanner_fail(scanner, what);
    return value;
}
