#include "base/zip.h"

#include <limits.h>
#include <minizip/unzip.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define FLAG_PASSWORD 1

typedef struct {
    unz_file_pos place;
    uint32_t size;
    char name[ZIP_MAX_NAME + 1];
} entry_t;

/* The directory of the zip that was last used, in order of name. Loading a level asks it for
 * hundreds of names. */
static struct {
    char path[PATH_MAX];
    struct stat status;
    report_t faults; /* with no file's name */
    int count;
    entry_t entries[ZIP_MAX_ENTRIES];
} directory;
static pthread_mutex_t directory_lock = PTHREAD_MUTEX_INITIALIZER;

static size_t find_zip(const char *path, char zip[PATH_MAX], struct stat *status)
{
    const size_t ending = strlen(ZIP_ENDING);
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        int length = (int)(dot - path) + (int)ending;
        if (strncasecmp(dot, ZIP_ENDING, ending) == 0 && (!dot[ending] || dot[ending] == '/') &&
            snprintf(zip, PATH_MAX, "%.*s", length, path) == length && stat(zip, status) == 0 &&
            S_ISREG(status->st_mode))
            return (size_t)length;
    }
    return 0;
}

size_t zip_in_path(const char *path)
{
    char zip[PATH_MAX];
    struct stat status;
    return find_zip(path, zip, &status);
}

/* Some programs write backslashes, and some start each name with "./". */
static void tidy(char *name)
{
    for (char *at = strchr(name, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    if (strncmp(name, "./", 2) == 0)
        memmove(name, name + 2, strlen(name) - 1);
}

static bool leads_outside(const char *name)
{
    char enclosed[sizeof "//" + ZIP_MAX_NAME];
    (void)snprintf(enclosed, sizeof enclosed, "/%s/", name);
    return name[0] == '/' || strstr(enclosed, "/../");
}

#define REFUSE(...) report_error(&directory.faults, "", 0, __VA_ARGS__)

static bool refuse_damage(void)
{
    return REFUSE("it is damaged, or is not a zip; copy it again");
}

static bool read_entry(unzFile zip, entry_t *entry, uint64_t *bytes)
{
    unz_file_info64 about;
    *entry = (entry_t){0};
    if (unzGetCurrentFileInfo64(zip, &about, entry->name, ZIP_MAX_NAME, NULL, 0, NULL, 0) ||
        unzGetFilePos(zip, &entry->place))
        return refuse_damage();
    tidy(entry->name);
    if (about.size_filename > ZIP_MAX_NAME)
        return REFUSE("a name in a zip may have %d bytes at most", ZIP_MAX_NAME);
    if (leads_outside(entry->name))
        return REFUSE("`%s` would be outside the zip; pack it again", entry->name);
    if (about.flag & FLAG_PASSWORD)
        return REFUSE("it has a password; pack it with none");
    if (about.compression_method != 0 && about.compression_method != Z_DEFLATED)
        return REFUSE("`%s` is not packed by Deflate; pack it again", entry->name);
    if (about.uncompressed_size > ZIP_MAX_BYTES - *bytes)
        return REFUSE("it unpacks to more than the limit of %zu MiB", ZIP_MAX_BYTES / MEBIBYTE);
    entry->size = (uint32_t)about.uncompressed_size;
    *bytes += entry->size;
    return true;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const entry_t *)a)->name, ((const entry_t *)b)->name);
}

static bool read_entries(unzFile zip)
{
    unz_global_info64 about;
    uint64_t bytes = 0;
    if (!zip || unzGetGlobalInfo64(zip, &about))
        return refuse_damage();
    if (about.number_entry > ZIP_MAX_ENTRIES)
        return REFUSE("a zip may hold %d files and folders at most", ZIP_MAX_ENTRIES);
    const int count = (int)about.number_entry;
    for (int i = 0; i < count; i++) {
        if (i > 0 && unzGoToNextFile(zip))
            return refuse_damage();
        if (!read_entry(zip, &directory.entries[i], &bytes))
            return false;
    }
    directory.count = count;
    qsort(directory.entries, (size_t)count, sizeof(entry_t), compare_entries);
    return true;
}

static void read_directory(void)
{
    directory.count = 0;
    directory.faults = (report_t){.quiet = true};
    if ((uint64_t)directory.status.st_size > ZIP_MAX_BYTES) {
        REFUSE("it is larger than the limit of %zu MiB", ZIP_MAX_BYTES / MEBIBYTE);
        return;
    }
    unzFile zip = unzOpen64(directory.path);
    (void)read_entries(zip);
    if (zip)
        (void)unzClose(zip);
}

static bool is_unchanged(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

/* Gives the name inside the zip, and holds `directory` until `leave`. NULL if there is no zip. */
static const char *enter(const char *path)
{
    char zip[PATH_MAX];
    struct stat status;
    size_t length = find_zip(path, zip, &status);
    if (length == 0)
        return NULL;
    pthread_mutex_lock(&directory_lock);
    if (strcmp(zip, directory.path) != 0 || !is_unchanged(&status, &directory.status)) {
        memcpy(directory.path, zip, length + 1);
        directory.status = status;
        read_directory();
    }
    return path + length + (path[length] == '/');
}

static void leave(void)
{
    pthread_mutex_unlock(&directory_lock);
}

static const entry_t *find_entry(const char *name)
{
    entry_t wanted;
    bool fits = snprintf(wanted.name, sizeof wanted.name, "%s", name) <= ZIP_MAX_NAME;
    return fits && name[0] ? bsearch(&wanted, directory.entries, (size_t)directory.count,
                                     sizeof wanted, compare_entries)
                           : NULL;
}

/* The rest of an entry's name, if it is somewhere under `folder`. */
static const char *name_under(const entry_t *entry, const char *folder)
{
    size_t length = strlen(folder);
    if (length == 0)
        return entry->name;
    return strncmp(entry->name, folder, length) == 0 && entry->name[length] == '/'
               ? entry->name + length + 1
               : NULL;
}

bool zip_check(const char *path, report_t *report)
{
    if (!enter(path))
        return report_error(report, path, 0, "there is no such zip");
    bool is_sound = directory.faults.errors == 0;
    if (!is_sound) {
        report_error(report, path, 0, "%s", directory.faults.first_error + strlen(": "));
    }
    leave();
    return is_sound;
}

zip_kind_t zip_find(const char *path, size_t *size)
{
    const char *name = enter(path);
    if (!name)
        return ZIP_NOTHING;
    const entry_t *entry = find_entry(name);
    zip_kind_t kind = entry ? ZIP_FILE : ZIP_NOTHING;
    *size = entry ? entry->size : 0;
    for (int i = 0; i < directory.count && kind == ZIP_NOTHING; i++)
        if (name_under(&directory.entries[i], name))
            kind = ZIP_FOLDER;
    leave();
    return kind;
}

/* Closing a file that was read to its end checks its CRC. */
static bool unpack(unzFile zip, unz_file_pos place, uint8_t *data, uint32_t size)
{
    return !unzGoToFilePos(zip, &place) && !unzOpenCurrentFile(zip) &&
           unzReadCurrentFile(zip, data, size) == (int)size && !unzCloseCurrentFile(zip);
}

bool zip_read(const char *path, size_t most, buffer_t *contents, report_t *report)
{
    const char *name = enter(path);
    if (!name)
        return report_error(report, path, 0, "there is no such zip");
    const entry_t *found = find_entry(name);
    const entry_t entry = found ? *found : (entry_t){0};
    unzFile zip = found ? unzOpen64(directory.path) : NULL;
    leave();

    uint32_t size = entry.size < most ? entry.size : (uint32_t)most;
    uint8_t *data = buffer_grow(contents, size);
    bool is_read = zip && data && unpack(zip, entry.place, data, size);
    if (zip)
        (void)unzClose(zip);
    if (is_read)
        return true;
    buffer_free(contents);
    return report_error(report, path, 0, "%s",
                        data ? "it is damaged; copy the zip again"
                             : "there is not enough memory to read it");
}

void zip_list(const char *path, buffer_t *names)
{
    const char *folder = enter(path);
    if (!folder)
        return;
    const char *last = "";
    for (int i = 0; i < directory.count; i++) {
        const char *rest = name_under(&directory.entries[i], folder);
        size_t length = rest ? strcspn(rest, "/") : 0;
        if (length == 0 || strncmp(rest, last, length + 1) == 0)
            continue;
        buffer_put(names, rest, length);
        buffer_put_u8(names, 0);
        last = rest;
    }
    leave();
}
