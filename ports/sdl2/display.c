#include "sdl2/display.h"

enum {
    WINDOW_PERCENT_OF_DESKTOP = 85,
};

static const extent_t WINDOWED_PICTURE = {HANDHOLD_DEFAULT_WIDTH, HANDHOLD_DEFAULT_HEIGHT};

static bool has_desktop(void)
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
    extent_t room = {screen.width * WINDOW_PERCENT_OF_DESKTOP / 100,
                     screen.height * WINDOW_PERCENT_OF_DESKTOP / 100};
    placement_t size = scaling_place(picture, room);
    /* On X11 it is the window manager that enlarges a window, and a kiosk has none. */
    if (fullscreen)
        size = (placement_t){0, 0, screen.width, screen.height};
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
    if (!has_desktop())
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "opengles2", SDL_HINT_DEFAULT);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer && has_desktop() && !SDL_GetHint(SDL_HINT_RENDER_DRIVER) && gl_is_emulated()) {
        SDL_DestroyRenderer(renderer);
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
        renderer = NULL;
    }
    return renderer ? renderer : SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

bool display_open(display_t *display, extent_t picture, display_mode_t mode)
{
    bool fullscreen = mode == DISPLAY_AUTOMATIC ? !has_desktop() : mode == DISPLAY_FULLSCREEN;
    extent_t screen = screen_size();
    if (picture.width == 0)
        picture =
            fullscreen ? scaling_picture_for(screen, HANDHOLD_RESOLUTION_LOW) : WINDOWED_PICTURE;
    *display = (display_t){.window = open_window(picture, screen, fullscreen)};
    if (display->window)
        display->renderer = open_renderer(display->window);
    return display->renderer && display_resize(display, picture);
}

/* The game reads pixels back, which is slow in a locked texture's memory, so it gets its own. */
bool display_resize(display_t *display, extent_t picture)
{
    ptrdiff_t pitch = picture.width * (ptrdiff_t)sizeof(uint16_t);
    void *pixels = SDL_calloc((size_t)picture.height, (size_t)pitch);
    if (!pixels)
        return SDL_SetError("there is not enough memory") == 0;
    SDL_Texture *texture =
        SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB565, SDL_TEXTUREACCESS_STREAMING,
                          picture.width, picture.height);
    if (!texture) {
        SDL_free(pixels);
        return false;
    }
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    SDL_free(display->frame.pixels);
    display->texture = texture;
    display->picture = picture;
    display->frame = (handhold_frame_t){pixels, pitch, HANDHOLD_RGB565};
    return true;
}

extent_t display_size(const display_t *display)
{
    extent_t size = display->picture;
    SDL_GetRendererOutputSize(display->renderer, &size.width, &size.height);
    return size;
}

void display_close(display_t *display)
{
    SDL_free(display->frame.pixels);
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

void display_show(const display_t *display)
{
    placement_t place = scaling_place(display->picture, display_size(display));
    SDL_UpdateTexture(display->texture, NULL, display->frame.pixels, (int)display->frame.pitch);
    SDL_RenderClear(display->renderer);
    SDL_RenderCopy(display->renderer, display->texture, NULL,
                   &(SDL_Rect){place.x, place.y, place.width, place.height});
    SDL_RenderPresent(display->renderer);
}
