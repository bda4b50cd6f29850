#include "fbdev/screen.h"

#include "common/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_PAGES = 3, /* with three, a flip that the driver has put off is never drawn over */
    NARROW_BITS = 16,
    WIDE_BITS = 32,
};

static void use_usual_channels(layout_t *layout)
{
    bool is_narrow = layout->bytes == sizeof(uint16_t);
    layout->red = is_narrow ? (channel_t){11, 5} : (channel_t){16, 8};
    layout->green = is_narrow ? (channel_t){5, 6} : (channel_t){8, 8};
    layout->blue = is_narrow ? (channel_t){0, 5} : (channel_t){0, 8};
    layout->alpha = (channel_t){0, 0};
}

static bool fits_pixel(channel_t channel, const layout_t *layout)
{
    uint32_t bits = (uint32_t)layout->bytes * CHAR_BIT;
    return channel.length > 0 && channel.length <= bits && channel.offset <= bits - channel.length;
}

/* Some drivers leave the channels out. */
static void read_channels(layout_t *layout, const struct fb_var_screeninfo *mode)
{
    layout->red = (channel_t){mode->red.offset, mode->red.length};
    layout->green = (channel_t){mode->green.offset, mode->green.length};
    layout->blue = (channel_t){mode->blue.offset, mode->blue.length};
    layout->alpha = (channel_t){mode->transp.offset, mode->transp.length};
    if (!fits_pixel(layout->alpha, layout))
        layout->alpha = (channel_t){0, 0};
    if (!fits_pixel(layout->red, layout) || !fits_pixel(layout->green, layout) ||
        !fits_pixel(layout->blue, layout))
        use_usual_channels(layout);
}

/* A driver may refuse a mode or bend it, so what it took is read back. */
static void try_mode(screen_t *screen, struct fb_var_screeninfo wanted)
{
    wanted.activate = FB_ACTIVATE_NOW;
    wanted.xoffset = wanted.yoffset = 0;
    (void)ioctl(screen->descriptor, FBIOPUT_VSCREENINFO, &wanted);
    (void)ioctl(screen->descriptor, FBIOGET_VSCREENINFO, &screen->mode);
}

static void try_depth(screen_t *screen, uint32_t bits)
{
    struct fb_var_screeninfo wanted = screen->mode;
    wanted.bits_per_pixel = bits;
    wanted.red = wanted.green = wanted.blue = wanted.transp = (struct fb_bitfield){0};
    if (bits != screen->mode.bits_per_pixel)
        try_mode(screen, wanted);
}

static bool has_usable_depth(const screen_t *screen)
{
    return screen->mode.bits_per_pixel == NARROW_BITS || screen->mode.bits_per_pixel == WIDE_BITS;
}

/* DRM's frame buffer accepts a smaller mode, but never changes the display's. Its name is that of
 * the driver with "drmfb" after it, cut short to fit: on an RG350, "ingenic-drmdrmf". */
static bool has_fixed_mode(const screen_t *screen)
{
    return strstr(screen->driver, "drm") || strstr(screen->driver, "DRM");
}

static void try_profiles_mode(screen_t *screen, const profile_t *profile)
{
    struct fb_var_screeninfo wanted = screen->mode;
    wanted.xres = profile->screen.width ? (uint32_t)profile->screen.width : wanted.xres;
    wanted.yres = profile->screen.height ? (uint32_t)profile->screen.height : wanted.yres;
    wanted.xres_virtual = wanted.xres;
    wanted.yres_virtual = wanted.yres;
    if (wanted.xres != screen->mode.xres || wanted.yres != screen->mode.yres)
        try_mode(screen, wanted);
    if (profile->screen.bits)
        try_depth(screen, (uint32_t)profile->screen.bits);
}

static void choose_mode(screen_t *screen, const profile_t *profile)
{
    if (!has_fixed_mode(screen))
        try_profiles_mode(screen, profile);
    for (uint32_t bits = NARROW_BITS; bits <= WIDE_BITS && !has_usable_depth(screen); bits *= 2)
        try_depth(screen, bits);

    for (uint32_t pages = MOST_PAGES; profile->screen.flip_pages && pages > 1; pages--) {
        struct fb_var_screeninfo wanted = screen->mode;
        wanted.yres_virtual = pages * wanted.yres;
        if (screen->mode.yres_virtual < wanted.yres_virtual)
            try_mode(screen, wanted);
    }
}

static bool open_device(screen_t *screen, layout_t *layout, const char *path,
                        const profile_t *profile, report_t *report)
{
    struct fb_fix_screeninfo fixed;
    const struct fb_var_screeninfo *mode = &screen->mode;
    if (ioctl(screen->descriptor, FBIOGET_FSCREENINFO, &fixed) == 0)
        memcpy(screen->driver, fixed.id, sizeof fixed.id);
    console_take(&screen->console, screen->descriptor, mode);
    choose_mode(screen, profile);
    if (!has_usable_depth(screen) || ioctl(screen->descriptor, FBIOGET_FSCREENINFO, &fixed) != 0)
        return report_error(report, path, 0, "it has %u bits a pixel, and will not take 16 or 32",
                            mode->bits_per_pixel);

    uint32_t bytes = mode->bits_per_pixel / CHAR_BIT;
    *layout =
        (layout_t){.size = {(int)mode->xres, (int)mode->yres},
                   .pitch = fixed.line_length ? fixed.line_length : mode->xres_virtual * bytes,
                   .bytes = (int)bytes};
    read_channels(layout, mode);
    screen->memory_size = fixed.smem_len;
    screen->visible = mode->yoffset * layout->pitch + mode->xoffset * bytes;
    for (uint32_t pages = MOST_PAGES; profile->screen.flip_pages && pages > screen->pages; pages--)
        if (pages * mode->yres <= mode->yres_virtual &&
            pages * mode->yres * layout->pitch <= screen->memory_size &&
            flipper_pan(screen->descriptor, mode, pages - 1))
            screen->pages = pages;
    screen->page = screen->pages - 1;
    return screen->pages == 1 || flipper_start(&screen->flipper, screen->descriptor, mode) ||
           report_error(report, path, 0, "there is not enough memory for a thread");
}

static bool open_stand_in(screen_t *screen, layout_t *layout, const char *path,
                          const profile_t *profile, report_t *report)
{
    *layout = (layout_t){
        .size = {profile->screen.width ? profile->screen.width : HANDHOLD_DEFAULT_WIDTH,
                 profile->screen.height ? profile->screen.height : HANDHOLD_DEFAULT_HEIGHT},
        .bytes = (profile->screen.bits ? profile->screen.bits : NARROW_BITS) / CHAR_BIT,
    };
    layout->pitch = (size_t)layout->size.width * (size_t)layout->bytes;
    use_usual_channels(layout);
    screen->memory_size = layout->pitch * (size_t)layout->size.height;
    strncpy(screen->driver, "a file", sizeof screen->driver);
    off_t size = lseek(screen->descriptor, 0, SEEK_END);
    if (size != 0 && size != (off_t)screen->memory_size)
        return report_error(report, path, 0, "to stand in for a screen, a file must be empty");
    return ftruncate(screen->descriptor, (off_t)screen->memory_size) == 0 ||
           report_error(report, path, 0, "cannot write: %s", strerror(errno));
}

bool screen_open(screen_t *screen, const char *path, const profile_t *profile, report_t *report)
{
    struct stat kind;
    layout_t layout = {.bytes = 0};
    screen->descriptor = open(path, O_RDWR | O_CLOEXEC);
    screen->pages = 1;
    screen->wait_for_refresh = profile->screen.wait_for_refresh;
    if (screen->descriptor < 0 || fstat(screen->descriptor, &kind) != 0)
        return report_error(report, path, 0, "cannot open the frame buffer: %s%s", strerror(errno),
                            errno == EACCES ? "; join the group `video`" : "");
    screen->is_device = ioctl(screen->descriptor, FBIOGET_VSCREENINFO, &screen->mode) == 0;
    if (!screen->is_device && !S_ISREG(kind.st_mode))
        return report_error(report, path, 0, "this is not a frame buffer: %s", strerror(errno));
    if (!(screen->is_device ? open_device : open_stand_in)(screen, &layout, path, profile, report))
        return false;

    size_t row = (size_t)layout.size.width * (size_t)layout.bytes;
    if (int_min(layout.size.width, layout.size.height) < HANDHOLD_MIN_SIDE ||
        layout.size.width > BLIT_MAX_WIDTH || row > layout.pitch ||
        screen->visible + (size_t)(layout.size.height - 1) * layout.pitch + row >
            screen->memory_size)
        return report_error(report, path, 0, "cannot draw on %dx%d pixels in %zu bytes",
                            layout.size.width, layout.size.height, screen->memory_size);
    void *memory =
        mmap(NULL, screen->memory_size, PROT_READ | PROT_WRITE, MAP_SHARED, screen->descriptor, 0);
    if (memory == MAP_FAILED)
        return report_error(report, path, 0, "cannot map its memory: %s", strerror(errno));
    screen->memory = memory;
    screen->has_hidden_page = screen->is_device ? screen->pages > 1 : profile->screen.flip_pages;
    blitter_init(&screen->blitter, &layout, profile->screen.quarter_turns);
    return true;
}

static uint8_t *page_memory(const screen_t *screen, uint32_t page)
{
    const layout_t *layout = &screen->blitter.layout;
    return screen->memory + (screen->pages > 1 ? page * (size_t)layout->size.height * layout->pitch
                                               : screen->visible);
}

void screen_close(screen_t *screen)
{
    flipper_stop(&screen->flipper);
    for (uint32_t page = 0; screen->memory && screen->is_device && page < screen->pages; page++)
        blitter_clear(&screen->blitter, page_memory(screen, page));
    if (screen->memory)
        munmap(screen->memory, screen->memory_size);
    if (screen->is_device)
        console_give_back(&screen->console);
    if (screen->descriptor >= 0)
        close(screen->descriptor);
}

extent_t screen_size(const screen_t *screen)
{
    return scaling_turn(screen->blitter.layout.size, screen->blitter.quarter_turns);
}

bool screen_lend_page(screen_t *screen, extent_t size, canvas_t *page)
{
    const layout_t *layout = &screen->blitter.layout;
    *page = (canvas_t){(void *)page_memory(screen, (screen->page + 1) % screen->pages), size.width,
                       size.height, (ptrdiff_t)(layout->pitch / sizeof(pixel_t))};
    return screen->has_hidden_page && blitter_only_copies(&screen->blitter, size) &&
           (screen->pages != 2 || !flipper_is_busy(&screen->flipper));
}

void screen_show(screen_t *screen, const canvas_t *picture)
{
    if (picture->width != screen->picture.width || picture->height != screen->picture.height)
        screen->pages_to_clear = screen->pages;
    screen->picture = (extent_t){picture->width, picture->height};
    screen->page = (screen->page + 1) % screen->pages;
    uint8_t *page = page_memory(screen, screen->page);
    const uint64_t start = clock_microseconds();
    if (screen->pages == 2)
        flipper_wait(&screen->flipper); /* until then, this page is the one on show */
    if (screen->wait_for_refresh)
        (void)ioctl(screen->descriptor, FBIO_WAITFORVSYNC, &(uint32_t){0});

    const uint64_t work_start = clock_microseconds();
    const bool is_drawn = (uint8_t *)picture->pixels == page;
    if (screen->pages_to_clear > 0 && !is_drawn)
        blitter_clear(&screen->blitter, page);
    screen->pages_to_clear -= screen->pages_to_clear > 0;
    if (!is_drawn)
        blitter_draw(&screen->blitter, picture, page);
    const uint64_t work = clock_microseconds() - work_start;
    if (screen->pages > 1)
        flipper_show(&screen->flipper, screen->page);
    screen->waited_us = (uint32_t)(clock_microseconds() - start - work);
}

void screen_describe(const screen_t *screen, buffer_t *text)
{
    const layout_t *layout = &screen->blitter.layout;
    if (!screen->memory) {
        buffer_printf(text, "display: none\n");
        return;
    }
    buffer_printf(text, "display: %s, %dx%d, %d bits, red at bit %u, pitch %zu, pages: %u\n",
                  screen->driver, layout->size.width, layout->size.height, layout->bytes * CHAR_BIT,
                  layout->red.offset, layout->pitch, screen->pages);
}
