#include "base/options.h"

#include "base/version.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HELP_COLUMN = 28,
};

_Noreturn void options_fail(const options_t *options, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fprintf(stderr, "%s: ", options->program);
    (void)vfprintf(stderr, format, arguments);
    (void)fprintf(stderr, "; see %s --help\n", options->program);
    va_end(arguments);
    exit(STATUS_BAD_USAGE);
}

static void print_option(const option_t *option)
{
    int length = printf("  %s %s", option->name, option->value ? option->value : "");
    printf("%*s%s\n", int_max(HELP_COLUMN - length, 1), "", option->help);
}

static void answer_help_and_version(const options_t *options, const char *word)
{
    if (strcmp(word, "--version") == 0) {
        printf("%s %s\n", options->program, HANDHOLD_VERSION);
        exit(STATUS_OK);
    }
    if (strcmp(word, "--help") != 0 && strcmp(word, "-h") != 0)
        return;
    printf("Usage: %s %s\n\n", options->program, options->usage);
    for (int i = 0; i < options->count; i++)
        print_option(&options->table[i]);
    print_option(&(option_t){"--help", NULL, "print this, and exit"});
    print_option(&(option_t){"--version", NULL, "print the version, and exit"});
    exit(STATUS_OK);
}

static void take_value(options_t *options, const option_t *option, const char *after_name)
{
    options->name = option->name;
    options->value = *after_name ? after_name + 1 : NULL;
    if (options->value && !option->value)
        options_fail(options, "%s takes no value", option->name);
    if (options->value || !option->value)
        return;
    if (!*options->next)
        options_fail(options, "%s needs %s after it", option->name, option->value);
    options->value = *options->next++;
}

int options_next(options_t *options)
{
    if (!options->only_words && *options->next && strcmp(*options->next, "--") == 0) {
        options->only_words = true;
        options->next++;
    }
    if (!*options->next)
        return OPTION_END;
    const char *word = *options->next++;
    if (options->only_words || word[0] != '-' || word[1] == 0) {
        options->name = options->value = word;
        return OPTION_WORD;
    }

    answer_help_and_version(options, word);
    size_t length = strcspn(word, "=");
    for (int i = 0; i < options->count; i++) {
        const option_t *option = &options->table[i];
        if (strlen(option->name) == length && strncmp(option->name, word, length) == 0) {
            take_value(options, option, word + length);
            return i;
        }
    }
    options_fail(options, "there is no option %s", word);
}

/* Reads a whole number in the range, and moves `text` past it. */
static bool take_integer(const char **text, int32_t low, int32_t high, int32_t *result)
{
    char *end = NULL;
    errno = 0;
    long value = strtol(*text, &end, DECIMAL);
    if (end == *text || errno || value < low || value > high)
        return false;
    *text = end;
    *result = (int32_t)value;
    return true;
}

int32_t options_integer(const options_t *options, int32_t low, int32_t high)
{
    const char *text = options->value;
    int32_t value = 0;
    if (!take_integer(&text, low, high, &value) || *text)
        options_fail(options, "%s takes a whole number from %" PRId32 " to %" PRId32 ", not '%s'",
                     options->name, low, high, options->value);
    return value;
}

void options_keep(const options_t *options, const char **kept)
{
    if (*kept)
        options_fail(options, "%s is given twice", options->name);
    *kept = options->value;
}

void options_append(const options_t *options, const char *values[OPTIONS_MAX_REPEATS], int *count)
{
    if (*count == OPTIONS_MAX_REPEATS)
        options_fail(options, "%s is given more than %d times", options->name, OPTIONS_MAX_REPEATS);
    values[(*count)++] = options->value;
}

void options_size(const options_t *options, int low, int high, int *width, int *height)
{
    const char *text = options->value;
    int32_t across = 0;
    int32_t down = 0;
    bool good = take_integer(&text, low, high, &across) && (*text == 'x' || *text == 'X');
    text += good;
    if (!good || !take_integer(&text, low, high, &down) || *text)
        options_fail(options, "%s takes WxH, each from %d to %d, not '%s'", options->name, low,
                     high, options->value);
    *width = across;
    *height = down;
}
