/* handhold: the game in an SDL2 window, or on the whole screen. It keeps to what SDL 2.0.9 has. */
#include "base/workers.h"
#include "common/arguments.h"
#include "common/benchmark.h"
#include "common/pacer.h"
#include "sdl2/devices.h"
#include "sdl2/display.h"
#include "sdl2/speaker.h"

#include <stdio.h>
#include <time.h>

enum {
    OPTION_FULLSCREEN = SHARED_OPTION_COUNT,
    OPTION_WINDOWED,
    OPTION_BENCHMARK,
    OPTION_COUNT,
};

enum {
    US_PER_SECOND = 1000000,
    NS_PER_US = 1000,
    USUAL_THREADS = 2, /* where there are the cores */
};

static const option_t OPTIONS[OPTION_COUNT] = {
    SHARED_OPTIONS,
    [OPTION_FULLSCREEN] = {"--fullscreen", NULL, "fill the screen; F11 switches"},
    [OPTION_WINDOWED] = {"--windowed", NULL, "play in a window"},
    [OPTION_BENCHMARK] = {"--benchmark", NULL, "play a fixed run, and print the frame times"},
};

typedef struct {
    handhold_t *game;
    display_t display;
    devices_t devices;
    speaker_t speaker;
    bool size_is_fixed; /* by --size */
    extent_t wished;    /* the last size that was tried */
    int32_t ticks_left; /* or NO_TICK_LIMIT */
    bool is_benchmark;
    bool closed;
    bool uncovered; /* the window needs its picture again */
} port_t;

static uint64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * US_PER_SECOND + (uint64_t)now.tv_nsec / NS_PER_US;
}

static bool switches_fullscreen(const SDL_KeyboardEvent *key)
{
    return !key->repeat && (key->keysym.sym == SDLK_F11 ||
                            (key->keysym.sym == SDLK_RETURN && key->keysym.mod & KMOD_LALT));
}

static void handle_events(port_t *port)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        bool is_window = event.type == SDL_WINDOWEVENT;
        port->closed |= event.type == SDL_QUIT;
        port->uncovered |= is_window;
        if (event.type == SDL_KEYDOWN && switches_fullscreen(&event.key))
            display_toggle_fullscreen(&port->display);
        if (devices_handle(&port->devices, &event) ||
            (is_window && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST))
            handhold_pause(port->game);
    }
}

static void play_ticks(port_t *port, int count)
{
    for (; count > 0 && port->ticks_left != 0; count--) {
        handhold_input_t input = devices_read(&port->devices);
        port->ticks_left -= port->ticks_left > 0 && !handhold_status(port->game).loading;
        handhold_tick(port->game, &input);
    }
}

/* The picture follows the window's shape and the player's choice of resolution. */
static void fit_picture(port_t *port)
{
    extent_t old = port->display.picture;
    extent_t wish =
        scaling_picture_for(display_size(&port->display), handhold_status(port->game).resolution);
    if (port->size_is_fixed ||
        (wish.width == port->wished.width && wish.height == port->wished.height))
        return;
    port->wished = wish;
    if (display_resize(&port->display, wish) &&
        !handhold_resize(port->game, wish.width, wish.height))
        port->closed |= !display_resize(&port->display, old);
    port->uncovered = true;
}

static void show(port_t *port)
{
    handhold_status_t status = handhold_status(port->game);
    devices_rumble(&port->devices, status.rumble);
    if (status.playing != (SDL_GetRelativeMouseMode() == SDL_TRUE))
        SDL_SetRelativeMouseMode(status.playing ? SDL_TRUE : SDL_FALSE);
    if (status.changed || port->uncovered) {
        handhold_draw(port->game, &port->display.frame);
        display_show(&port->display);
    }
    port->uncovered = false;
}

static void run(port_t *port)
{
    pacer_t pacer = pacer_start(microseconds());
    while (!port->closed && port->ticks_left != 0 && !handhold_status(port->game).quit) {
        int ticks = pacer_advance(&pacer, microseconds());
        if (ticks == 0) {
            nanosleep(&(struct timespec){.tv_nsec = (long)pacer_wait(&pacer) * NS_PER_US}, NULL);
            continue;
        }
        handle_events(port);
        play_ticks(port, ticks);
        speaker_feed(&port->speaker, port->game);
        fit_picture(port);
        if (!port->closed)
            show(port);
    }
}

static void run_benchmark(port_t *port, benchmark_t *benchmark, const handhold_options_t *options)
{
    int frames = port->ticks_left == NO_TICK_LIMIT ? BENCHMARK_FRAMES : port->ticks_left;
    while (!port->closed && benchmark->frames < frames && !handhold_status(port->game).quit) {
        port->closed = SDL_QuitRequested();
        benchmark_frame(benchmark, port->game, &port->display.frame, microseconds);
        uint64_t start = microseconds();
        display_show(&port->display);
        benchmark->showing_us += microseconds() - start;
    }
    if (benchmark->frames > 0)
        benchmark_print(benchmark, options, SDL_GetCurrentVideoDriver());
}

static int play(port_t *port, handhold_options_t *options)
{
    char error[HANDHOLD_ERROR_SIZE];
    benchmark_t benchmark;
    if (port->is_benchmark && !benchmark_prepare(&benchmark, options))
        return STATUS_BAD_INPUT;
    if (options->threads == 0)
        options->threads = int_min(workers_cpu_count(), USUAL_THREADS);
    options->size_is_fixed = port->size_is_fixed = options->width != 0 || port->is_benchmark;
    port->wished = port->display.picture;
    options->width = port->display.picture.width;
    options->height = port->display.picture.height;
    options->microseconds = microseconds;
    port->game = handhold_create(options, error);
    if (!port->game)
        return STATUS_BAD_INPUT;
    if (port->is_benchmark) {
        run_benchmark(port, &benchmark, options);
    } else {
        port->speaker = speaker_open();
        run(port);
    }
    bool failed = handhold_status(port->game).failed;
    return handhold_destroy(port->game) && !failed ? STATUS_OK : STATUS_BAD_INPUT;
}

/* With no screen SDL falls back on a driver that shows nothing, and the game would seem to hang. */
static bool start_sdl(void)
{
    SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!SDL_getenv("SDL_VIDEODRIVER") &&
        (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0))
        return SDL_SetError("no screen was found") == 0;
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        (void)fprintf(stderr, "handhold: warning: no game controllers: %s\n", SDL_GetError());
    SDL_ShowCursor(SDL_DISABLE);
    return true;
}

int main(int argc, char **argv)
{
    (void)argc;
    options_t options = {
        .program = "handhold",
        .usage = "[LEVEL] [OPTION]...\nPlays the game. LEVEL is a level's name, a .lvl or a .map.",
        .table = OPTIONS,
        .count = OPTION_COUNT,
        .next = argv + 1,
    };
    arguments_t arguments = {.ticks = NO_TICK_LIMIT};
    display_mode_t mode = DISPLAY_AUTOMATIC;
    port_t port = {0};
    for (int option; (option = arguments_next(&arguments, &options)) != OPTION_END;)
        if (option == OPTION_BENCHMARK)
            port.is_benchmark = true;
        else
            mode = option == OPTION_FULLSCREEN ? DISPLAY_FULLSCREEN : DISPLAY_WINDOWED;
    if (port.is_benchmark && (arguments.game.level || arguments.game.replay))
        options_fail(&options, "--benchmark plays its own run, so give no level and no --replay");

    port.ticks_left = arguments.ticks;
    extent_t picture = {arguments.game.width, arguments.game.height};
    int status = STATUS_BAD_INPUT;
    if (start_sdl() && display_open(&port.display, picture, mode))
        status = play(&port, &arguments.game);
    else
        (void)fprintf(stderr, "handhold: cannot open the display: %s; handhold-sim needs none\n",
                      SDL_GetError());
    display_close(&port.display);
    SDL_Quit();
    return status;
}
