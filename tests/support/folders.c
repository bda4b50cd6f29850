#include "support/folders.h"

#include "base/folder.h"
#include "support/unit.h"

#include <stdio.h>

static void remove_entry(void *folder, const char *name)
{
    char path[FILE_MAX_PATH];
    assert_true(file_path(path, "%s/%s", (const char *)folder, name));
    if (remove(path) != 0)
        (void)remove_folder(path);
}

bool remove_folder(const char *path)
{
    folder_list(path, remove_entry, (void *)path);
    return remove(path) == 0;
}
