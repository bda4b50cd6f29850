#include "tour/panel.h"

#include "common/clock.h"
#include "fbdev/screen.h"

static extent_t measure(void *screen)
{
    return screen_size(screen);
}

static void show(void *screen, const canvas_t *picture)
{
    screen_show(screen, picture);
}

static bool lend_page(void *screen, extent_t size, canvas_t *page)
{
    return screen_lend_page(screen, size, page);
}

bool panel_open(platform_t *platform, const char *profile_path, const char *screen_path)
{
    static screen_t screen = {.descriptor = -1};
    profile_t profile;
    report_t report = {0};
    *platform = (platform_t){&screen, .microseconds = clock_microseconds, .screen_size = measure,
                             .show = show, .lend_page = lend_page};
    profile_defaults(&profile);
    return profile_load(&profile, profile_path, &report) &&
           screen_open(&screen, screen_path, &profile, &report);
}

void panel_close(const platform_t *platform)
{
    screen_close(platform->context);
}
