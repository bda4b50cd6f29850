#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath.
#include "base/folder.h"

#include "base/checksum.h"
#include "base/name.h"
#include "base/zip.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NEW_FOLDER_MODE = 0777,
};

bool folder_exists(const char *path)
{
    struct stat status;
    size_t size = 0;
    return (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) ||
           zip_find(path, &size) == ZIP_FOLDER;
}

bool folder_make(const char *path, report_t *report)
{
    char partial[FILE_MAX_PATH];
    if (!file_path(partial, "%s/", path))
        return report_error(report, path, 0, "cannot make this folder: its name is too long");
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        if (!folder_exists(partial) && mkdir(partial, NEW_FOLDER_MODE) != 0 &&
            !(errno == EEXIST && folder_exists(partial)))
            return report_error(report, partial, 0, "cannot make this folder: %s", strerror(errno));
        *slash = '/';
    }
    return true;
}

static void list_zipped(const char *path, folder_visit_fn *visit, void *context)
{
    buffer_t names = {0};
    zip_list(path, &names);
    for (size_t at = 0; at < names.size && !names.failed;) {
        const char *name = (const char *)names.data + at;
        if (name[0] != '.')
            visit(context, name);
        at += strlen(name) + 1;
    }
    buffer_free(&names);
}

void folder_list(const char *path, folder_visit_fn *visit, void *context)
{
    DIR *folder = opendir(path);
    if (!folder && errno == ENOTDIR)
        list_zipped(path, visit, context);
    if (!folder)
        return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.')
            visit(context, entry->d_name);
    (void)closedir(folder);
}

typedef struct {
    const char *stem;
    const char *const *endings;
    int rank; /* of the ending of what is found */
    char found[FILE_MAX_PATH];
} search_t;

/* Of names that differ only in case, the same one must win in any order of listing. */
static void consider(void *context, const char *name)
{
    search_t *search = context;
    char stem[FILE_MAX_PATH];
    for (int rank = 0; search->endings[rank] && rank <= search->rank; rank++) {
        const char *ending = search->endings[rank];
        if (path_ends_with(name, ending) &&
            file_path(stem, "%.*s", (int)(strlen(name) - strlen(ending)), name) &&
            name_is_same(stem, search->stem) &&
            (rank < search->rank || strcmp(name, search->found) > 0) &&
            file_path(search->found, "%s", name))
            search->rank = rank;
    }
}

/* Adds one part to `path`. */
static bool step_into(char path[FILE_MAX_PATH], const char *stem, const char *const *endings)
{
    char next[FILE_MAX_PATH];
    if (file_path(next, "%s/%s%s", path, stem, endings[0]) && file_exists(next))
        return file_path(path, "%s", next);
    search_t search = {stem, endings, .rank = INT_MAX};
    folder_list(path, consider, &search);
    return search.found[0] && file_path(next, "%s/%s", path, search.found) &&
           file_path(path, "%s", next);
}

static const char *const NO_ENDING[] = {"", NULL};

bool folder_find_ending(char path[FILE_MAX_PATH], const char *folder, const char *name,
                        const char *const *endings)
{
    char parts[FILE_MAX_PATH];
    if (!path_stays_inside(name) || !file_path(parts, "%s", name) || !file_path(path, "%s", folder))
        return false;
    char *part = parts;
    for (char *slash = strpbrk(part, "/\\"); slash; slash = strpbrk(part, "/\\")) {
        *slash = 0;
        if (part[0] && !step_into(path, part, NO_ENDING))
            return false;
        part = slash + 1;
    }
    return step_into(path, part, endings);
}

bool folder_find(char path[FILE_MAX_PATH], const char *folder, const char *name)
{
    return folder_find_ending(path, folder, name, NO_ENDING);
}

int folder_lock(const char *path)
{
    int lock = open(path, O_RDONLY | O_CLOEXEC);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return lock;
}

void folder_unlock(int lock)
{
    if (lock >= 0)
        (void)close(lock);
}

uint32_t folder_identity(const char *path)
{
    char folder[FILE_MAX_PATH];
    char real[PATH_MAX];
    path_folder(folder, path);
    size_t zip = zip_in_path(folder);
    if (zip)
        folder[zip] = 0;
    const char *place = realpath(folder, real) ? real : folder;
    uint32_t identity = checksum_crc32(place, strlen(place));
    return zip ? hash_bytes(identity, path + zip, (size_t)(path_name(path) - path) - zip)
               : identity;
}

bool folder_of_program(char folder[FILE_MAX_PATH])
{
    char program[FILE_MAX_PATH] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) <= 0)
        return false;
    path_folder(folder, program);
    return true;
}

void path_folder(char folder[FILE_MAX_PATH], const char *path)
{
    const char *slash = strrchr(path, '/');
    if (slash)
        (void)file_path(folder, "%.*s", int_max((int)(slash - path), 1), path);
    else
        (void)file_path(folder, ".");
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t tail = strlen(ending);
    return length >= tail && strcasecmp(path + length - tail, ending) == 0;
}

bool path_stays_inside(const char *name)
{
    for (const char *dots = strstr(name, ".."); dots; dots = strstr(dots + 1, ".."))
        if ((dots == name || strchr("/\\", dots[-1])) && strchr("/\\", dots[2]))
            return false;
    return true;
}

void path_stem(char stem[FILE_MAX_PATH], const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');
    (void)file_path(stem, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

uint32_t path_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    uint32_t stamp = hash_word(HASH_START, (uint32_t)status.st_mtim.tv_sec);
    stamp = hash_word(stamp, (uint32_t)status.st_mtim.tv_nsec);
    stamp = hash_word(stamp, (uint32_t)status.st_size);
    return hash_word(stamp, (uint32_t)status.st_ino) | 1;
}
