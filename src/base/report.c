#include "base/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(5, 0)
static void compose(char message[REPORT_MAX_LENGTH], const char *file, int line, const char *label,
                    const char *format, va_list arguments)
{
    /* A long path loses its start, and not the cause. */
    size_t file_length = strlen(file);
    file += file_length > REPORT_MAX_LENGTH / 2 ? file_length - REPORT_MAX_LENGTH / 2 : 0;
    int length = line > 0 ? snprintf(message, REPORT_MAX_LENGTH, "%s:%d: %s", file, line, label)
                          : snprintf(message, REPORT_MAX_LENGTH, "%s: %s", file, label);
    if (length >= 0 && length < REPORT_MAX_LENGTH)
        (void)vsnprintf(message + length, (size_t)(REPORT_MAX_LENGTH - length), format, arguments);

    /* Messages quote files, and a file's control codes must not reach the terminal. */
    for (char *at = message; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = '?';
}

static void print(const report_t *report, const char *message)
{
    if (!report->quiet)
        (void)fprintf(stderr, "%s\n", message);
}

bool report_error(report_t *report, const char *file, int line, const char *format, ...)
{
    char message[REPORT_MAX_LENGTH] = "";
    va_list arguments;
    va_start(arguments, format);
    compose(message, file, line, "", format, arguments);
    va_end(arguments);

    if (report->errors++ == 0)
        memcpy(report->first_error, message, sizeof message);
    print(report, message);
    return false;
}

void report_warning(report_t *report, const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    compose(report->last_warning, file, line, "warning: ", format, arguments);
    va_end(arguments);

    report->warnings++;
    print(report, report->last_warning);
}

void report_add(report_t *report, const report_t *other)
{
    if (report->errors == 0)
        memcpy(report->first_error, other->first_error, sizeof report->first_error);
    if (other->warnings > 0)
        memcpy(report->last_warning, other->last_warning, sizeof report->last_warning);
    report->errors += other->errors;
    report->warnings += other->warnings;
}
