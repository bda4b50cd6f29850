#include "save/saved_file.h"

#include "base/folder.h"

#include <errno.h>
#include <string.h>

#define SPARE_ENDING ".bak"
#define ASIDE_ENDING ".aside"
#define MAX_ASIDE 999

typedef struct {
    char path[FILE_MAX_PATH];
    file_status_t status;
    buffer_t contents;
    bool is_refused; /* it must be set aside before it is replaced */
    report_t report;
} copy_t;

bool saved_spare_path(char spare[FILE_MAX_PATH], const char *path)
{
    return file_path(spare, "%s" SPARE_ENDING, path);
}

/* Under the first of PATH.aside, PATH.aside2 and so on that is free. */
static bool set_aside(char aside[FILE_MAX_PATH], const char *path, report_t *report)
{
    bool named = file_path(aside, "%s" ASIDE_ENDING, path);
    for (int number = 2; named && file_exists(aside); number++)
        named = number <= MAX_ASIDE && file_path(aside, "%s" ASIDE_ENDING "%d", path, number);
    if (!named)
        return report_error(report, path, 0, "no name is left to set it aside under");
    return rename(path, aside) == 0 ||
           report_error(report, path, 0, "cannot set it aside: %s", strerror(errno));
}

static void fetch(copy_t *copy)
{
    copy->report.quiet = true;
    copy->status = file_fetch(copy->path, SAVED_MAX_BYTES, &copy->contents, &copy->report);
}

static const char *cause_of(const copy_t *copy)
{
    const char *cause = strstr(copy->report.first_error, ": ");
    return cause ? cause + strlen(": ") : "it cannot be used";
}

/* True if that settles what to write. */
static bool consult(copy_t *copy, const buffer_t *ours, saved_merge_fn *merge, buffer_t *merged)
{
    bool agrees = copy->status == FILE_READ && merge(ours, &copy->contents, merged);
    copy->is_refused = !agrees && copy->status != FILE_MISSING;
    return agrees || merged->size > 0;
}

static bool replace(const copy_t *copy, const buffer_t *contents, report_t *report)
{
    char aside[FILE_MAX_PATH];
    if (copy->status == FILE_READ && copy->contents.size == contents->size &&
        memcmp(copy->contents.data, contents->data, contents->size) == 0)
        return true;
    return (!copy->is_refused || set_aside(aside, copy->path, report)) &&
           file_write(copy->path, contents->data, contents->size, report);
}

static bool write_copies(copy_t *first, copy_t *spare, const buffer_t *ours, saved_merge_fn *merge,
                         buffer_t *merged, report_t *report)
{
    fetch(first);
    fetch(spare);
    if (merge && !consult(first, ours, merge, merged) &&
        (first->status == FILE_MISSING || !consult(spare, ours, merge, merged)))
        (void)merge(ours, NULL, merged);
    /* With no first copy, the spare was read at the start or the player means to be rid of it. */
    spare->is_refused |= first->status == FILE_MISSING && spare->status == FILE_UNREADABLE;
    if (ours->failed || merged->failed)
        return report_error(report, first->path, 0, "there is not enough memory to save it");
    const buffer_t *contents = merged->size > 0 ? merged : ours;
    if (first->status != FILE_UNREADABLE || !merge)
        return replace(first, contents, report) && replace(spare, contents, report);

    /* What the first copy holds is not known, so for now only the spare takes the change. */
    report_error(report, first->path, 0, "%s", cause_of(first));
    if (spare->status != FILE_UNREADABLE)
        (void)replace(spare, contents, report);
    return false;
}

bool saved_write(const char *path, const buffer_t *ours, saved_merge_fn *merge, report_t *report)
{
    char folder[FILE_MAX_PATH];
    copy_t first = {0}, spare = {0};
    buffer_t merged = {0};
    path_folder(folder, path);
    if (!file_path(first.path, "%s", path) || !saved_spare_path(spare.path, path))
        return report_error(report, path, 0, "its name is too long");
    if (!folder_make(folder, report))
        return false;
    int lock = folder_lock(folder);
    bool written = write_copies(&first, &spare, ours, merge, &merged, report);
    folder_unlock(lock);
    buffer_free(&merged);
    buffer_free(&spare.contents);
    buffer_free(&first.contents);
    return written;
}

static file_status_t read_copy(copy_t *copy, saved_open_fn *open, void *context, report_t *report)
{
    char aside[FILE_MAX_PATH];
    fetch(copy);
    bool opened =
        copy->status == FILE_READ && open(context, copy->path, &copy->contents, &copy->report);
    buffer_free(&copy->contents);
    if (opened || copy->status == FILE_MISSING)
        return copy->status;
    if (copy->status != FILE_UNREADABLE && set_aside(aside, copy->path, &copy->report))
        report_error(report, copy->path, 0, "%s. It is kept as %s", cause_of(copy),
                     path_name(aside));
    else
        report_error(report, copy->path, 0, "%s", cause_of(copy));
    return copy->status == FILE_UNREADABLE ? FILE_UNREADABLE : FILE_MISSING;
}

file_status_t saved_read(const char *path, saved_open_fn *open, void *context, report_t *report)
{
    copy_t first = {0}, spare = {0};
    if (!file_path(first.path, "%s", path) || !saved_spare_path(spare.path, path))
        return FILE_MISSING;
    file_status_t status = read_copy(&first, open, context, report);
    if (status == FILE_READ)
        return status;
    file_status_t of_spare = read_copy(&spare, open, context, report);
    return of_spare == FILE_MISSING ? status : of_spare;
}

void saved_remove(const char *path)
{
    char spare[FILE_MAX_PATH];
    if (saved_spare_path(spare, path))
        (void)remove(spare);
    (void)remove(path);
}
