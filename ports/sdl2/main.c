/* handhold: the game in an SDL2 window, or on the whole screen. It keeps to what SDL 2.0.9 has. */
#include "common/clock.h"
#include "common/motor.h"
#include "common/probe.h"
#include "common/signals.h"
#include "sdl2/devices.h"
#include "sdl2/display.h"

#include <linux/input.h>
#include <stdio.h>

static const option_t OPTIONS[LAUNCH_OPTION_COUNT] = {LAUNCH_OPTIONS};

typedef struct {
    display_t display;
    bool display_failed;
    bool is_console; /* there is no window to close, and perhaps no keyboard */
    devices_t devices;
    motor_t motor;
    SDL_AudioDeviceID speaker; /* with 0 the game plays on in silence */
} port_t;

static bool switches_fullscreen(const SDL_KeyboardEvent *key)
{
    return !key->repeat && (key->keysym.sym == SDLK_F11 ||
                            (key->keysym.sym == SDLK_RETURN && key->keysym.mod & KMOD_LALT));
}

static news_t poll_events(void *context)
{
    port_t *port = context;
    news_t news = {.closed = port->display_failed};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        bool is_window = event.type == SDL_WINDOWEVENT;
        news.closed |= event.type == SDL_QUIT;
        news.uncovered |= is_window;
        news.interrupted |= is_window && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        news.interrupted |= devices_handle(&port->devices, &event);
        devices_name_press(&event, news.control);
        if (event.type == SDL_KEYDOWN && switches_fullscreen(&event.key))
            display_toggle_fullscreen(&port->display);
    }
    news.closed |= port->is_console && devices_hold_quit(&port->devices);
    (void)signals_poll(&news);
    return news;
}

static handhold_input_t read_input(void *context)
{
    return devices_read(&((port_t *)context)->devices);
}

static void follow(void *context, const handhold_status_t *status)
{
    port_t *port = context;
    devices_rumble(&port->devices, status->rumble);
    motor_shake(&port->motor, status->rumble);
    if (status->playing != (SDL_GetRelativeMouseMode() == SDL_TRUE))
        SDL_SetRelativeMouseMode(status->playing ? SDL_TRUE : SDL_FALSE);
}

static extent_t screen_size(void *context)
{
    return display_size(&((port_t *)context)->display);
}

static void show(void *context, const canvas_t *picture)
{
    port_t *port = context;
    port->display_failed = !display_show(&port->display, picture);
}

static uint32_t waited(void *context)
{
    return ((port_t *)context)->display.waited_us;
}

static int queued(void *context)
{
    SDL_AudioDeviceID speaker = ((port_t *)context)->speaker;
    return speaker ? (int)(SDL_GetQueuedAudioSize(speaker) / sizeof(int16_t)) : PLATFORM_NO_SOUND;
}

static void queue(void *context, const int16_t *samples, int count)
{
    SDL_QueueAudio(((port_t *)context)->speaker, samples, (Uint32)count * sizeof *samples);
}

static void describe(void *context, buffer_t *text)
{
    const port_t *port = context;
    display_describe(&port->display, text);
    devices_describe(text);
    buffer_printf(text, "sound:   %s\n", port->speaker ? SDL_GetCurrentAudioDriver() : "none");
    for (int i = 0; i < SDL_GetNumAudioDevices(0); i++)
        buffer_printf(text, "sound:   device `%s`\n", SDL_GetAudioDeviceName(i, 0));
    motor_describe(&port->motor, text);
}

static SDL_AudioDeviceID open_speaker(const char *name)
{
    if (profile_is_none(name))
        return 0;
    SDL_AudioSpec wanted = {.freq = HANDHOLD_SAMPLES_PER_SECOND,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = PLATFORM_PERIOD_SAMPLES};
    SDL_AudioDeviceID speaker = 0;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker = SDL_OpenAudioDevice(SDL_strcasecmp(name, PROFILE_AUTOMATIC) == 0 ? NULL : name, 0,
                                      &wanted, NULL, 0);
    if (speaker)
        SDL_PauseAudioDevice(speaker, 0);
    else
        (void)fprintf(stderr, "handhold: warning: playing with no sound: %s\n", SDL_GetError());
    return speaker;
}

static bool shows_nothing(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
}

/* With no screen SDL falls back on a driver that shows nothing, and the game would seem to hang. */
static bool start_sdl(void)
{
    SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0)
        (void)fprintf(stderr, "handhold: warning: no game controllers: %s\n", SDL_GetError());
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    if (!SDL_getenv("SDL_VIDEODRIVER") && shows_nothing())
        return SDL_SetError("no screen was found") == 0;
    SDL_ShowCursor(SDL_DISABLE);
    return true;
}

int main(int argc, char **argv)
{
    (void)argc;
    options_t options = {.program = "handhold",
                         .usage = LAUNCH_USAGE,
                         .table = OPTIONS,
                         .count = LAUNCH_OPTION_COUNT,
                         .next = argv + 1};
    static launch_t launch = {.arguments.ticks = NO_TICK_LIMIT};
    (void)launch_next_option(&launch, &options);
    if (!launch_read_profile(&launch))
        return STATUS_BAD_INPUT;
    const char *labels[HANDHOLD_BUTTON_COUNT];
    profile_labels(&launch.profile, labels);
    control_t guide = {EV_KEY, BTN_MODE, 1};
    port_t port = {
        .devices = {.pad_labels = labels,
                    .layout_is_unsure = launch.profile.ask_layout,
                    .guide_is_start = profile_gives(&launch.profile, HANDHOLD_START, guide)}};
    motor_open(&port.motor, &launch.profile);
    signals_catch();

    bool has_display = start_sdl() && display_open(&port.display, &launch);
    if (!has_display)
        (void)fprintf(stderr, "handhold: cannot open the display: %s; handhold-sim needs none\n",
                      SDL_GetError());
    if (launch.probe || (has_display && !launch.benchmark))
        port.speaker = open_speaker(launch.profile.sound_device);
    launch.is_unseen = has_display && shows_nothing();
    port.is_console = has_display && (!display_has_desktop() || launch.profile.ask_layout);
    launch.arguments.game.quits_if_unheard = port.is_console;
    platform_t platform = {
        .context = &port,
        .name = SDL_GetCurrentVideoDriver(),
        .microseconds = clock_microseconds,
        .sleep = clock_sleep,
        .poll = poll_events,
        .read_input = read_input,
        .follow = follow,
        .screen_size = screen_size,
        .show = show,
        .waited = waited,
        .queued = queued,
        .queue = queue,
        .describe = describe,
    };
    int status = has_display ? launch_run(&launch, &platform) : STATUS_BAD_INPUT;
    if (!has_display && (launch.probe || launch.describe))
        probe_print(&platform, &launch.profile);
    if (port.display_failed) {
        (void)fprintf(stderr, "handhold: cannot show the picture: %s\n", SDL_GetError());
        status = STATUS_BAD_INPUT;
    }
    motor_shake(&port.motor, 0);
    display_close(&port.display);
    SDL_Quit();
    return status;
}
