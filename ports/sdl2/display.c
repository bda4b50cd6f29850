#include "sdl2/display.h"

#include "common/clock.h"
#include "render/widen.h"

enum {
    WINDOW_PERCENT_OF_DESKTOP = 85,
};

/* For each quarter turn. SDL takes a double, and a table spares us working one out. */
static const double DEGREES[] = {0, 90, 180, 270};

static const extent_t WINDOWED_PICTURE = {HANDHOLD_DEFAULT_WIDTH, HANDHOLD_DEFAULT_HEIGHT};

bool display_has_desktop(void)
{
    static const char *const desktops[] = {"x11", "wayland", "cocoa", "dummy", "offscreen"};
    for (size_t i = 0; i < SDL_arraysize(desktops); i++)
        if (SDL_strcasecmp(SDL_GetCurrentVideoDriver(), desktops[i]) == 0)
            return true;
    return false;
}

static extent_t screen_size(void)
{
    SDL_DisplayMode mode;
    if (SDL_GetDesktopDisplayMode(0, &mode) != 0 || mode.w < HANDHOLD_MIN_SIDE ||
        mode.h < HANDHOLD_MIN_SIDE)
        return WINDOWED_PICTURE;
    return (extent_t){mode.w, mode.h};
}

static SDL_Window *open_window(extent_t picture, extent_t screen, bool fullscreen)
{
    extent_t room = {screen.width * WINDOW_PERCENT_OF_DESKTOP / PERCENT,
                     screen.height * WINDOW_PERCENT_OF_DESKTOP / PERCENT};
    screen_area_t size = scaling_place(picture, room);
    /* On X11 it is the window manager that enlarges a window, and a kiosk has none. */
    if (fullscreen)
        size = (screen_area_t){0, 0, screen.width, screen.height};
    return SDL_CreateWindow("Handhold", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            SDL_max(size.width, picture.width),
                            SDL_max(size.height, picture.height),
                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
}

/* OpenGL emulated on the CPU is far slower at enlarging a picture than SDL's own loop. */
static bool gl_is_emulated(void)
{
    static const char *const emulators[] = {"llvmpipe", "softpipe"};
    enum {
        GL_RENDERER = 0x1f01
    };
    union {
        void *address;
        const char *(*call)(unsigned);
    } get_string = {SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL};
    const char *name = get_string.address ? get_string.call(GL_RENDERER) : NULL;
    for (size_t i = 0; name && i < SDL_arraysize(emulators); i++)
        if (SDL_strstr(name, emulators[i]))
            return true;
    return false;
}

static SDL_Renderer *open_renderer(SDL_Window *window)
{
    /* With no desktop, SDL's first choice is full OpenGL, which small GPUs do badly. */
    if (!display_has_desktop())
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "opengles2", SDL_HINT_DEFAULT);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer && display_has_desktop() && !SDL_GetHint(SDL_HINT_RENDER_DRIVER) &&
        gl_is_emulated()) {
        SDL_DestroyRenderer(renderer);
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
        renderer = NULL;
    }
    return renderer ? renderer : SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

bool display_open(display_t *display, const launch_t *launch)
{
    bool fullscreen = launch->window == WINDOW_AUTOMATIC ? !display_has_desktop()
                                                         : launch->window == WINDOW_NEVER;
    const handhold_options_t *game = &launch->arguments.game;
    int turns = launch->profile.screen.quarter_turns;
    extent_t screen = screen_size();
    extent_t wished = game->width ? (extent_t){game->width, game->height} : WINDOWED_PICTURE;
    extent_t picture = fullscreen ? screen : scaling_turn(wished, turns);
    *display =
        (display_t){.window = open_window(picture, screen, fullscreen), .quarter_turns = turns};
    if (display->window)
        display->renderer = open_renderer(display->window);
    return display->renderer;
}

extent_t display_size(const display_t *display)
{
    extent_t size = WINDOWED_PICTURE;
    SDL_GetRendererOutputSize(display->renderer, &size.width, &size.height);
    return scaling_turn(size, display->quarter_turns);
}

void display_describe(const display_t *display, buffer_t *text)
{
    SDL_RendererInfo renderer;
    SDL_DisplayMode mode;
    SDL_version version;
    SDL_GetVersion(&version);
    buffer_printf(text, "display: SDL %d.%d.%d", version.major, version.minor, version.patch);
    if (display->renderer && SDL_GetRendererInfo(display->renderer, &renderer) == 0 &&
        SDL_GetDesktopDisplayMode(0, &mode) == 0)
        buffer_printf(text, ", %s with %s, %dx%d at %d Hz\n", SDL_GetCurrentVideoDriver(),
                      renderer.name, mode.w, mode.h, mode.refresh_rate);
    else
        buffer_printf(text, ", no screen\n");
}

void display_close(display_t *display)
{
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    *display = (display_t){0};
}

void display_toggle_fullscreen(const display_t *display)
{
    bool fullscreen = SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(display->window, fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

/* One that the renderer has, or SDL would keep a second copy and convert that. */
static uint32_t choose_format(SDL_Renderer *renderer)
{
    static const uint32_t ours[] = {SDL_PIXELFORMAT_RGB565, SDL_PIXELFORMAT_RGB888,
                                    SDL_PIXELFORMAT_BGR888, SDL_PIXELFORMAT_ARGB8888,
                                    SDL_PIXELFORMAT_ABGR8888};
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    for (size_t i = 0; i < SDL_arraysize(ours); i++)
        for (uint32_t j = 0; j < info.num_texture_formats; j++)
            if (info.texture_formats[j] == ours[i])
                return ours[i];
    return SDL_PIXELFORMAT_RGB565;
}

static bool fit_texture(display_t *display, extent_t size)
{
    if (display->texture && size.width == display->texture_size.width &&
        size.height == display->texture_size.height)
        return true;
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    display->texture_format = choose_format(display->renderer);
    display->texture = SDL_CreateTexture(display->renderer, display->texture_format,
                                         SDL_TEXTUREACCESS_STREAMING, size.width, size.height);
    display->texture_size = size;
    return display->texture;
}

static void upload(const display_t *display, const canvas_t *picture)
{
    void *pixels;
    int pitch;
    if (display->texture_format == SDL_PIXELFORMAT_RGB565) {
        SDL_UpdateTexture(display->texture, NULL, picture->pixels,
                          (int)(picture->pitch * (ptrdiff_t)sizeof(pixel_t)));
    } else if (SDL_LockTexture(display->texture, NULL, &pixels, &pitch) == 0) {
        const widening_t how = {SDL_ALPHA_OPAQUE,
                                .is_bgr = display->texture_format == SDL_PIXELFORMAT_BGR888 ||
                                          display->texture_format == SDL_PIXELFORMAT_ABGR8888};
        for (int y = 0; y < picture->height; y++)
            widen_row((char *)pixels + (ptrdiff_t)y * pitch, canvas_row(picture, y), picture->width,
                      &how);
        SDL_UnlockTexture(display->texture);
    }
}

bool display_show(display_t *display, const canvas_t *picture)
{
    extent_t size = {picture->width, picture->height};
    if (!fit_texture(display, size))
        return false;
    upload(display, picture);

    /* SDL turns a picture about its centre, so it is centred on the unturned screen. */
    extent_t held = display_size(display);
    extent_t screen = scaling_turn(held, display->quarter_turns);
    screen_area_t place = scaling_place(size, held);
    SDL_Rect rect = {(screen.width - place.width) / 2, (screen.height - place.height) / 2,
                     place.width, place.height};
    SDL_RenderClear(display->renderer);
    SDL_RenderCopyEx(display->renderer, display->texture, NULL, &rect,
                     DEGREES[display->quarter_turns], NULL, SDL_FLIP_NONE);
    const uint64_t start = clock_microseconds();
    SDL_RenderPresent(display->renderer);
    display->waited_us = (uint32_t)(clock_microseconds() - start);
    return true;
}
