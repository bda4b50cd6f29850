#include "base/zip_writer.h"

#include "base/folder.h"
#include "base/zip.h"

#include <errno.h>
#include <minizip/zip.h>
#include <string.h>

#define FILE_YEAR 2000
#define FLAG_UTF8_NAME (1 << 11)
#define MADE_ON_UNIX (3 << 8)
#define PLAIN_FILE_MODE 0100644UL
#define MEMORY_LEVEL 8

zip_writer_t zip_writer_open(const char *path, report_t *report)
{
    zip_writer_t writer = {path, .report = report};
    char folder[FILE_MAX_PATH];
    path_folder(folder, path);
    if (file_path(writer.draft, "%s/.%s", folder, path_name(path)))
        writer.zip = zipOpen(writer.draft, APPEND_STATUS_CREATE);
    writer.has_failed = !writer.zip;
    return writer;
}

void zip_writer_add(zip_writer_t *writer, const char *path, const char *name)
{
    const zip_fileinfo about = {.tmz_date = {.tm_mday = 1, .tm_year = FILE_YEAR},
                                .external_fa = PLAIN_FILE_MODE << 16};
    buffer_t file = {0};
    writer->has_failed =
        writer->has_failed || !file_read(path, ZIP_MAX_BYTES, &file, writer->report) ||
        zipOpenNewFileInZip4(writer->zip, name, &about, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                             Z_BEST_COMPRESSION, 0, -MAX_WBITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY,
                             NULL, 0, MADE_ON_UNIX, FLAG_UTF8_NAME) ||
        zipWriteInFileInZip(writer->zip, file.data, (unsigned)file.size) ||
        zipCloseFileInZip(writer->zip);
    buffer_free(&file);
}

bool zip_writer_close(zip_writer_t *writer)
{
    if (writer->zip && zipClose(writer->zip, NULL))
        writer->has_failed = true;
    if (!writer->has_failed && zip_check(writer->draft, writer->report) &&
        rename(writer->draft, writer->path) == 0)
        return true;
    if (writer->report->errors == 0)
        report_error(writer->report, writer->path, 0, "cannot write it: %s", strerror(errno));
    if (writer->zip)
        (void)remove(writer->draft);
    return false;
}
