/* A packed level is refused, or its names stay inside it and each file is read or said to be
 * damaged. */
#include "fuzz/fuzz.h"

#include "base/folder.h"
#include "base/zip.h"
#include "base/zip_writer.h"

#define PACK BUILD_FOLDER "/fuzzed.zip"

void fuzz_prepare(void)
{
    zip_writer_t writer = zip_writer_open(PACK, &(report_t){0});
    zip_writer_add(&writer, STARTER_MAP, "pier/pier.map");
    zip_writer_add(&writer, "data/cards/trial1.ini", "pier/Pier.ini");
    zip_writer_add(&writer, "data/textures/rope.png", "pier/textures/r\xc3\xb6pe.png");
    fuzz_require(zip_writer_close(&writer), "a zip is made");
    fuzz_seed_file("", PACK);
}

static void read_entry(void *folder, const char *name)
{
    char path[FILE_MAX_PATH];
    buffer_t file = {0};
    report_t *report = fuzz_report();
    fuzz_require(path_stays_inside(name), "a name stays inside");
    if (!file_path(path, "%s/%s", (const char *)folder, name))
        return;
    if (folder_exists(path))
        folder_list(path, read_entry, path);
    else if (fuzz_verdict(file_read(path, MEBIBYTE, &file, report), report))
        buffer_free(&file);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    char path[] = PACK;
    report_t *report = fuzz_report();
    fuzz_require(file_write(path, data, size, &(report_t){0}), "the zip is written");
    if (fuzz_verdict(zip_check(path, report), report))
        folder_list(path, read_entry, path);
}
