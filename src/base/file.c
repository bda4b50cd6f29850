#include "base/file.h"

#include "base/zip.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 16 * 1024,
    NEW_FILE_MODE = 0666,
};

/* Reads until the end, or until `max_size` is passed. Returns 0 or an errno value. */
static int read_stream(FILE *stream, size_t max_size, buffer_t *contents)
{
    uint8_t chunk[CHUNK_BYTES];
    size_t size = 0;
    do {
        size = fread(chunk, 1, sizeof chunk, stream);
        if (ferror(stream))
            return errno;
        buffer_put(contents, chunk, size);
        if (contents->failed)
            return ENOMEM;
    } while (size == sizeof chunk && contents->size <= max_size);
    return 0;
}

static file_status_t refuse_size(const char *path, size_t max_size, report_t *report)
{
    bool in_mebibytes = max_size % MEBIBYTE == 0;
    report_error(report, path, 0, "it is larger than the limit of %zu %s",
                 in_mebibytes ? max_size / MEBIBYTE : max_size, in_mebibytes ? "MiB" : "bytes");
    return FILE_TOO_LARGE;
}

static file_status_t fetch_stream(FILE *stream, const char *path, size_t max_size,
                                  buffer_t *contents, report_t *report)
{
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode) &&
        (uint64_t)status.st_size > max_size)
        return refuse_size(path, max_size, report);
    int error = read_stream(stream, max_size, contents);
    if (!error && contents->size <= max_size)
        return FILE_READ;

    buffer_free(contents);
    if (!error)
        return refuse_size(path, max_size, report);
    report_error(report, path, 0, "cannot read it: %s", strerror(error));
    return FILE_UNREADABLE;
}

bool file_read_stream(FILE *stream, const char *path, size_t max_size, buffer_t *contents,
                      report_t *report)
{
    return fetch_stream(stream, path, max_size, contents, report) == FILE_READ;
}

static file_status_t fetch_zipped(const char *path, size_t max_size, buffer_t *contents,
                                  report_t *report)
{
    size_t size = 0;
    if (zip_find(path, &size) != ZIP_FILE)
        return FILE_MISSING;
    if (size > max_size)
        return refuse_size(path, max_size, report);
    return zip_read(path, size, contents, report) ? FILE_READ : FILE_UNREADABLE;
}

file_status_t file_fetch(const char *path, size_t max_size, buffer_t *contents, report_t *report)
{
    FILE *stream = fopen(path, "rb");
    if (!stream && errno == ENOTDIR)
        return fetch_zipped(path, max_size, contents, report);
    if (!stream && errno == ENOENT)
        return FILE_MISSING;
    if (!stream) {
        report_error(report, path, 0, "cannot open it: %s", strerror(errno));
        return FILE_UNREADABLE;
    }
    file_status_t status = fetch_stream(stream, path, max_size, contents, report);
    (void)fclose(stream);
    return status;
}

bool file_read(const char *path, size_t max_size, buffer_t *contents, report_t *report)
{
    file_status_t status = file_fetch(path, max_size, contents, report);
    if (status == FILE_MISSING)
        report_error(report, path, 0, "cannot open it: %s", strerror(ENOENT));
    return status == FILE_READ;
}

bool file_read_start(const char *path, size_t size, buffer_t *contents)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return errno == ENOTDIR && zip_read(path, size, contents, &(report_t){.quiet = true});
    bool has_room = buffer_grow(contents, size);
    if (has_room)
        contents->size = fread(contents->data, 1, size, stream);
    (void)fclose(stream);
    return has_room;
}

/* Returns 0 or an errno value. */
static int write_and_sync(const char *path, const uint8_t *data, size_t size)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, NEW_FILE_MODE);
    if (file < 0)
        return errno;
    int error = 0;
    while (size > 0 && !error) {
        ssize_t written = write(file, data, size);
        if (written >= 0) {
            data += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    /* Pipes and devices cannot be synced. */
    if (!error && fsync(file) != 0 && errno != EINVAL)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    return error;
}

/* A rename lasts through a power cut only once its folder is synced. Not every file system can. */
static void sync_folder_of(const char *path)
{
    char folder[FILE_MAX_PATH] = ".";
    const char *slash = strrchr(path, '/');
    if (slash)
        (void)file_path(folder, "%.*s/", (int)(slash - path), path);
    int file = open(folder, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        (void)fsync(file);
        (void)close(file);
    }
}

static int replace(const char *path, const void *data, size_t size)
{
    /* A rename would put a plain file in the place of a device such as /dev/null. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_and_sync(path, data, size);

    char temporary[FILE_MAX_PATH];
    if (!file_path(temporary, "%s.tmp", path))
        return ENAMETOOLONG;
    int error = write_and_sync(temporary, data, size);
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        (void)unlink(temporary);
    else
        sync_folder_of(path);
    return error;
}

bool file_write(const char *path, const void *data, size_t size, report_t *report)
{
    int error = replace(path, data, size);
    return !error || report_error(report, path, 0, "cannot write it: %s", strerror(error));
}

bool file_exists(const char *path)
{
    size_t size = 0;
    return access(path, F_OK) == 0 || (errno == ENOTDIR && zip_find(path, &size) != ZIP_NOTHING);
}

bool file_path(char path[FILE_MAX_PATH], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path, FILE_MAX_PATH, format, arguments);
    va_end(arguments);
    return length >= 0 && length < FILE_MAX_PATH;
}
