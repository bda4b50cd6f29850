#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath.
#include "base/folder.h"

#include "base/checksum.h"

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
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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

void folder_list(const char *path, folder_visit_fn *visit, void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.')
            visit(context, entry->d_name);
    (void)closedir(folder);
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
    const char *place = realpath(folder, real) ? real : folder;
    return checksum_crc32(place, strlen(place));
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
    return !strstr(name, "..");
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
