#include "config/ini_file.h"

#include "base/text.h"

#include <ctype.h>
#include <minIni.h>
#include <string.h>

typedef enum {
    SECTION_NONE,
    SECTION_SOUND,
    SECTION_BROKEN,
} section_state_t;

typedef struct {
    const char *name;
    report_t *report;
    section_state_t section;
    int section_line;
    bool may_be_cut;
    buffer_t text;  /* the sound lines, without comments */
    buffer_t lines; /* for each entry in them, its line, its section's, and `may_be_cut` */

    reader_t next_lines;
    int errors_before; /* the first entry is visited */
    ini_entry_fn *visit;
    void *context;
} browse_t;

static bool starts_comment(const char *line, const char *at)
{
    if (*at == ';' || *at == '#')
        return true;
    /* Not in the middle of a word, where it may be part of a path. */
    return at[0] == '/' && at[1] == '/' &&
           (at == line || isspace((unsigned char)at[-1]) || isdigit((unsigned char)at[-1]) ||
            at[-1] == ']');
}

/* Cuts the comment and the outer spaces off `line`. */
static char *strip(char *line, bool *may_be_cut)
{
    bool quoted = false;
    char *end = line;
    for (; *end && (quoted || !starts_comment(line, end)); end++)
        quoted ^= *end == '"';
    *may_be_cut = end > line && (*end == ';' || *end == '#') && end[-1] != '"' &&
                  (!isspace((unsigned char)end[-1]) || isdigit((unsigned char)end[1]));
    while (end > line && isspace((unsigned char)end[-1]))
        end--;
    *end = 0;
    while (isspace((unsigned char)*line))
        line++;
    return line;
}

static bool check_section(const browse_t *browse, const char *line, int number)
{
    const char *close = strchr(line, ']');
    if (!close)
        return report_error(browse->report, browse->name, number,
                            "`%s` has no closing `]`, so the keys under it are not read", line);
    if (close[1])
        return report_error(browse->report, browse->name, number,
                            "`%s` follows the section's name; put it on a line of its own",
                            close + 1);
    if (line + 1 + strspn(line + 1, " \t") == close)
        return report_error(browse->report, browse->name, number, "this section has no name");
    return true;
}

static bool check_entry(const browse_t *browse, const char *line, int number)
{
    const char *equals = strchr(line, '=') ? strchr(line, '=') : strchr(line, ':');
    if (!equals)
        return report_error(browse->report, browse->name, number,
                            "`%s` has no `=`; write `key = value` or `[section]`", line);
    if (equals == line)
        return report_error(browse->report, browse->name, number, "there is no key before the `%c`",
                            *equals);
    if (!equals[1])
        return report_error(browse->report, browse->name, number,
                            "`%s` has no value (`#` and `;` start a comment, except in quotes)",
                            line);
    if (browse->section == SECTION_NONE)
        return report_error(browse->report, browse->name, number,
                            "`%s` comes before any `[section]`; put it under one", line);

    bool quoted = false;
    for (const char *at = line; *at; at++)
        quoted ^= *at == '"';
    if (quoted)
        return report_error(browse->report, browse->name, number, "a quote is never closed");
    return browse->section == SECTION_SOUND;
}

static void check_line(browse_t *browse, const char *line, int number)
{
    bool sound = strlen(line) <= INI_MAX_LINE_LENGTH ||
                 report_error(browse->report, browse->name, number,
                              "this line is longer than %d characters", INI_MAX_LINE_LENGTH);
    if (*line == '[') {
        sound = sound && check_section(browse, line, number);
        browse->section = sound ? SECTION_SOUND : SECTION_BROKEN;
        browse->section_line = number;
    } else if (sound && check_entry(browse, line, number)) {
        buffer_put_u32(&browse->lines, (uint32_t)number);
        buffer_put_u32(&browse->lines, (uint32_t)browse->section_line);
        buffer_put_u8(&browse->lines, browse->may_be_cut);
    } else {
        sound = false;
        /* `jump]` was meant as a section, so what follows is not of the one before. */
        if (line[strlen(line) - 1] == ']')
            browse->section = SECTION_BROKEN;
    }
    if (sound)
        buffer_printf(&browse->text, "%s\n", line);
}

/* minIni takes control codes for spaces, so the checks must too. */
static void blank_control_codes(char *text)
{
    for (char *at = text; *at; at++)
        if (*at != '\n' && (unsigned char)*at < ' ')
            *at = ' ';
}

static bool has_patience(const browse_t *browse, int line, int errors_before)
{
    return browse->report->errors - errors_before < INI_MAX_ERRORS ||
           report_error(browse->report, browse->name, line,
                        "too many faults; the rest is not read. Is this the right file?");
}

static void check_lines(browse_t *browse, char *text)
{
    int errors_before = browse->report->errors;
    blank_control_codes(text);
    for (int number = 1; text && has_patience(browse, number, errors_before); number++) {
        char *end = strchr(text, '\n');
        if (end)
            *end++ = 0;
        const char *line = strip(text, &browse->may_be_cut);
        if (*line)
            check_line(browse, line, number);
        text = end;
    }
}

static int pass_entry(const char *section, const char *key, const char *value, void *context)
{
    browse_t *browse = context;
    ini_entry_t entry = {.file = browse->name, .section = section, .key = key, .value = value};
    entry.line = (int)reader_u32(&browse->next_lines);
    entry.section_line = (int)reader_u32(&browse->next_lines);
    entry.may_be_cut = reader_u8(&browse->next_lines);
    browse->visit(browse->context, &entry);
    return has_patience(browse, entry.line, browse->errors_before);
}

FILE *ini_file_open_text(const char *text, const char *mode)
{
    return fmemopen((void *)text, strlen(text), mode);
}

void ini_file_browse(const char *name, const char *text, ini_entry_fn *visit, void *context,
                     report_t *report)
{
    buffer_t copy = {0};
    buffer_put(&copy, text, strlen(text));
    if (!text_clean(&copy, name, report))
        return;

    browse_t browse = {.name = name, .report = report, .visit = visit, .context = context};
    check_lines(&browse, (char *)copy.data);
    browse.errors_before = report->errors;
    browse.next_lines = (reader_t){.next = browse.lines.data, .left = browse.lines.size};
    if (browse.text.failed || browse.lines.failed ||
        (browse.lines.size && !ini_browse(pass_entry, &browse, (const char *)browse.text.data)))
        report_error(report, name, 0, "there is not enough memory to read it");

    buffer_free(&browse.lines);
    buffer_free(&browse.text);
    buffer_free(&copy);
}
