/* Folders into zips, and back: the first download, and the export and import of saves. */
#include "base/folder.h"
#include "base/zip.h"
#include "base/zip_writer.h"
#include "web/bridge.h"

#include <strings.h>

typedef struct {
    const char *from, *to; /* `to` is a folder, or the start of a name in the zip */
    zip_writer_t *zip;     /* NULL when unpacking */
    report_t *report;
} copy_t;

static void copy_entry(void *context, const char *name)
{
    const copy_t *copy = context;
    char from[FILE_MAX_PATH], to[FILE_MAX_PATH];
    buffer_t file = {0};
    if (!file_path(from, "%s/%s", copy->from, name) ||
        !file_path(to, "%s%s%s", copy->to, copy->to[0] ? "/" : "", name)) {
        report_error(copy->report, name, 0, "this name is too long");
    } else if (folder_exists(from)) {
        folder_list(from, copy_entry, &(copy_t){from, to, copy->zip, copy->report});
    } else if (copy->zip) {
        zip_writer_add(copy->zip, from, to);
    } else if (folder_make(copy->to, copy->report) &&
               file_read(from, ZIP_MAX_BYTES, &file, copy->report)) {
        (void)file_write(to, file.data, file.size, copy->report);
    }
    buffer_free(&file);
}

static report_t report;

const char *web_pack(const char *folder, const char *zip)
{
    report = (report_t){0};
    zip_writer_t writer = zip_writer_open(zip, &report);
    folder_list(folder, copy_entry, &(copy_t){folder, "", &writer, &report});
    return zip_writer_close(&writer) ? NULL : report.first_error;
}

const char *web_unpack(const char *zip, const char *folder)
{
    report = (report_t){0};
    if (zip_check(zip, &report))
        folder_list(zip, copy_entry, &(copy_t){zip, folder, NULL, &report});
    return report.errors ? report.first_error : NULL;
}

typedef struct {
    const char *folder;
    char *found;
} search_t;

static void find_saves(void *context, const char *name)
{
    const search_t *search = context;
    char path[FILE_MAX_PATH];
    if (search->found[0] || !file_path(path, "%s/%s", search->folder, name))
        return;
    if (strcasecmp(name, "records.sav") == 0 || strcasecmp(name, "settings.ini") == 0)
        (void)file_path(search->found, "%s", search->folder);
    else if (folder_exists(path))
        folder_list(path, find_saves, &(search_t){path, search->found});
}

const char *web_unpack_saves(const char *zip)
{
    char folder[FILE_MAX_PATH] = "";
    report = (report_t){0};
    if (zip_check(zip, &report))
        folder_list(zip, find_saves, &(search_t){zip, folder});
    if (folder[0])
        folder_list(folder, copy_entry, &(copy_t){folder, WEB_HOME, NULL, &report});
    else if (report.errors == 0)
        report_error(&report, path_name(zip), 0,
                     "it has no records.sav or settings.ini, so it holds no saves");
    return report.errors ? report.first_error : NULL;
}
