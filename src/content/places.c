#include "content/places.h"

#include <stdlib.h>

bool places_find_data(places_t *places, const char *data, report_t *report)
{
    *places = (places_t){0};
    if (data)
        return (file_path(places->data, "%s", data) && folder_exists(data)) ||
               report_error(report, data, 0, "there is no such folder of game data");

    static const char *const beside_program[] = {"data", "../share/handhold"};
    char program[FILE_MAX_PATH] = ".";
    (void)folder_of_program(program);
    for (size_t i = 0; i < COUNT_OF(beside_program); i++)
        if (file_path(places->data, "%s/%s", program, beside_program[i]) &&
            folder_exists(places->data))
            return true;
    return report_error(report, program, 0,
                        "the game's data is not in data/ or ../share/handhold/ from here; run "
                        "make, or name its folder with --data");
}

static void find_xdg(char folder[FILE_MAX_PATH], const char *variable, const char *under_home,
                     const char *name)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    bool found = base && base[0] == '/'
                     ? file_path(folder, "%s/%s", base, name)
                     : home && home[0] && file_path(folder, "%s/%s/%s", home, under_home, name);
    if (!found)
        folder[0] = 0;
}

bool places_find_home(places_t *places, const char *home, report_t *report)
{
    if (home)
        return (home[0] && file_path(places->levels, "%s/levels", home) &&
                file_path(places->saves, "%s", home) && file_path(places->settings, "%s", home) &&
                file_path(places->cache, "%s/cache", home)) ||
               report_error(report, home, 0, "this folder's name is empty or too long");
    find_xdg(places->levels, "XDG_DATA_HOME", ".local/share", "handhold/levels");
    find_xdg(places->saves, "XDG_DATA_HOME", ".local/share", "handhold");
    find_xdg(places->settings, "XDG_CONFIG_HOME", ".config", "handhold");
    find_xdg(places->cache, "XDG_CACHE_HOME", ".cache", "handhold");
    return true;
}
