/* The game as a libretro core. The front end owns the clock, and each retro_run is one tick. */
#include "base/folder.h"
#include "base/version.h"
#include "common/clock.h"
#include "libretro/choices.h"
#include "libretro/joypad.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    MESSAGE_TICKS = 6 * HANDHOLD_TICKS_PER_SECOND,
    MOST_TICKS_A_PICTURE = 4,
    TICK_US = 1000000 / HANDHOLD_TICKS_PER_SECOND,
    STALL_US = 250000, /* so long a wait was the front end's menu, or a sleep */
    RUMBLE_SCALE = UINT16_MAX / UINT8_MAX,
};

/* libretro's calls carry no context, so the core's state is these two. */
static struct {
    retro_environment_t environment;
    retro_video_refresh_t show;
    retro_audio_sample_batch_t play;
    retro_input_poll_t poll;
    retro_input_state_t input;
} front;

typedef struct {
    handhold_t *game;
    char content[FILE_MAX_PATH], data[FILE_MAX_PATH], home[FILE_MAX_PATH];
    choices_t choices;
    handhold_frame_t frame;
    bool can_repeat_frames;
    bool is_late;
    bool hears_of_sound_buffer; /* if not, the next two tell whether it is late */
    uint64_t last_run_us;
    int32_t behind_us;
    int ticks_since_picture;
    struct retro_rumble_interface motors;
    uint8_t rumble;
} core_t;

static core_t core;

/* On the screen too, since a handheld has no other place. Returns false. */
static bool complain(const char *text)
{
    struct retro_log_callback logger;
    if (front.environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger))
        logger.log(RETRO_LOG_ERROR, "%s\n", text);
    (void)front.environment(RETRO_ENVIRONMENT_SET_MESSAGE,
                            &(struct retro_message){text, MESSAGE_TICKS});
    return false;
}

static const char *ask_for_path(unsigned request)
{
    const char *path = NULL;
    return front.environment(request, &path) && path && path[0] ? path : NULL;
}

/* `handhold` in the system folder, or else `data` beside the core, as `make libretro` leaves it. */
static bool find_data(void)
{
    const char *system = ask_for_path(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY);
    const char *library = ask_for_path(RETRO_ENVIRONMENT_GET_LIBRETRO_PATH);
    char path[FILE_MAX_PATH];
    if (system && file_path(core.data, "%s/handhold", system) &&
        file_path(path, "%s/tuning.ini", core.data) && file_exists(path))
        return true;
    path_folder(path, library ? library : ".");
    return (library && file_path(core.data, "%s/data", path) &&
            file_path(path, "%s/tuning.ini", core.data) && file_exists(path)) ||
           complain("Handhold's data is missing: copy system/handhold from the core's zip into "
                    "the front end's system folder.");
}

/* The front end's save folder may be its system folder, so the two folders' names differ. */
static void find_home(void)
{
    const char *saves = ask_for_path(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY);
    if (!saves || !file_path(core.home, "%s/handhold-saves", saves))
        core.home[0] = 0;
}

static void note_sound_buffer(bool active, unsigned percent_full, bool about_to_run_out)
{
    (void)percent_full;
    core.is_late = active && about_to_run_out;
}

/* Catching up a little with each run forgives a display that is just under 60 Hz. */
static void note_time(void)
{
    uint64_t now = clock_microseconds();
    uint64_t elapsed = now - core.last_run_us;
    core.last_run_us = now;
    int32_t lost = elapsed < STALL_US ? (int32_t)elapsed - TICK_US - TICK_US / 50 : 0;
    core.behind_us = int_clamp(core.behind_us + lost, 0, MOST_TICKS_A_PICTURE * TICK_US);
    core.is_late = core.behind_us > TICK_US;
}

static void shake(uint8_t strength)
{
    if (core.motors.set_rumble_state && strength != core.rumble) {
        core.motors.set_rumble_state(0, RETRO_RUMBLE_STRONG, (uint16_t)(strength * RUMBLE_SCALE));
        core.motors.set_rumble_state(0, RETRO_RUMBLE_WEAK, (uint16_t)(strength * RUMBLE_SCALE));
    }
    core.rumble = strength;
}

static handhold_frame_t allocate_frame(const choices_t *choices)
{
    ptrdiff_t pitch = choices->width * (ptrdiff_t)sizeof(uint16_t);
    return (handhold_frame_t){calloc((size_t)choices->height, (size_t)pitch), pitch,
                              HANDHOLD_RGB565};
}

static struct retro_game_geometry geometry(void)
{
    return (struct retro_game_geometry){(unsigned)core.choices.width, (unsigned)core.choices.height,
                                        CHOICES_MAX_WIDTH, CHOICES_MAX_HEIGHT, 0};
}

/* `message` is shown on the game's own screen, and may be NULL. */
static bool start_game(const char *message)
{
    bool is_run = path_ends_with(core.content, ".run");
    handhold_options_t options = {
        .width = core.choices.width,
        .height = core.choices.height,
        .threads = core.choices.threads,
        .size_is_fixed = true,
        .level = core.content[0] && !is_run ? core.content : NULL,
        .replay = is_run ? core.content : NULL,
        .data = core.data,
        .home = core.home[0] ? core.home : NULL,
        .warning = message,
    };
    char error[HANDHOLD_ERROR_SIZE];
    core.game = handhold_create(&options, error);
    core.ticks_since_picture = MOST_TICKS_A_PICTURE;
    return core.game || complain(error);
}

static void stop_game(void)
{
    shake(0);
    if (core.game && !handhold_destroy(core.game))
        (void)complain("Handhold could not save; is the save folder full or read-only?");
    core.game = NULL;
}

static void follow_choices(void)
{
    choices_t choices = choices_read(front.environment);
    if (choices.width == core.choices.width && choices.height == core.choices.height) {
        core.choices = choices;
        return;
    }
    handhold_frame_t frame = allocate_frame(&choices);
    if (!frame.pixels || !handhold_resize(core.game, choices.width, choices.height)) {
        free(frame.pixels);
        (void)complain("There is not enough memory for a picture of that size.");
        return;
    }
    free(core.frame.pixels);
    core.frame = frame;
    core.choices = choices;
    core.ticks_since_picture = MOST_TICKS_A_PICTURE;
    struct retro_game_geometry shape = geometry();
    (void)front.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &shape);
}

/* A slow device drops pictures, never ticks. */
static void show_picture(bool changed)
{
    bool is_late = core.choices.skips_when_late && core.is_late;
    core.ticks_since_picture += core.ticks_since_picture < HANDHOLD_TICKS_PER_SECOND;
    bool draws = changed && core.ticks_since_picture >=
                                (is_late ? MOST_TICKS_A_PICTURE : core.choices.ticks_a_picture);
    if (draws) {
        handhold_draw(core.game, &core.frame);
        core.ticks_since_picture = 0;
    }
    front.show(draws || !core.can_repeat_frames ? core.frame.pixels : NULL,
               (unsigned)core.choices.width, (unsigned)core.choices.height,
               (size_t)core.frame.pitch);
}

static void play_sound(void)
{
    int16_t mono[HANDHOLD_SAMPLES_PER_TICK], stereo[2 * HANDHOLD_SAMPLES_PER_TICK];
    handhold_mix(core.game, mono, HANDHOLD_SAMPLES_PER_TICK);
    for (int i = 0; i < 2 * HANDHOLD_SAMPLES_PER_TICK; i++)
        stereo[i] = mono[i / 2];
    (void)front.play(stereo, HANDHOLD_SAMPLES_PER_TICK);
}

/* Some front ends will not be told to stop, and a game that has quit would stand frozen in them. */
static void leave(void)
{
    if (front.environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL))
        return;
    stop_game();
    core.content[0] = 0;
    (void)start_game("To leave, use the front end's own menu.");
}

void retro_run(void)
{
    front.poll();
    if (!core.hears_of_sound_buffer)
        note_time();
    if (!core.game) {
        show_picture(false);
        (void)front.environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL);
        return;
    }
    bool updated = false;
    if (front.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &updated) && updated)
        follow_choices();
    handhold_input_t input = joypad_read(front.input);
    handhold_tick(core.game, &input);
    handhold_status_t status = handhold_status(core.game);
    shake(status.rumble);
    show_picture(status.changed);
    play_sound();
    if (status.quit && status.failed)
        (void)complain("Handhold could not play that file; standard error has the reason.");
    if (status.quit)
        leave();
}

/* Some front ends always pass content, so an empty file stands for none. */
static bool is_marker(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size == 0;
}

bool retro_load_game(const struct retro_game_info *content)
{
    core = (core_t){.choices = choices_read(front.environment)};
    if (!front.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT,
                           &(enum retro_pixel_format){RETRO_PIXEL_FORMAT_RGB565}))
        return complain("Handhold needs a front end that shows RGB565.");
    if (content && content->path && !is_marker(content->path) &&
        !file_path(core.content, "%s", content->path))
        return complain("That file's name is too long.");
    if (!find_data())
        return false;
    find_home();
    core.frame = allocate_frame(&core.choices);
    if (!core.frame.pixels || !start_game(NULL)) {
        retro_unload_game();
        return false;
    }
    joypad_describe(front.environment);
    (void)front.environment(RETRO_ENVIRONMENT_GET_CAN_DUPE, &core.can_repeat_frames);
    (void)front.environment(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, &core.motors);
    core.hears_of_sound_buffer =
        front.environment(RETRO_ENVIRONMENT_SET_AUDIO_BUFFER_STATUS_CALLBACK,
                          &(struct retro_audio_buffer_status_callback){note_sound_buffer});
    return true;
}

void retro_unload_game(void)
{
    stop_game();
    free(core.frame.pixels);
    core = (core_t){0};
}

void retro_reset(void)
{
    stop_game();
    (void)start_game(NULL);
}

size_t retro_serialize_size(void)
{
    return HANDHOLD_SNAPSHOT_BYTES;
}

bool retro_serialize(void *data, size_t size)
{
    return core.game && size >= HANDHOLD_SNAPSHOT_BYTES && handhold_snapshot(core.game, data);
}

/* Some front ends pad a state. */
bool retro_unserialize(const void *data, size_t size)
{
    char error[HANDHOLD_ERROR_SIZE];
    size = size < HANDHOLD_SNAPSHOT_BYTES ? size : HANDHOLD_SNAPSHOT_BYTES;
    return core.game && (handhold_restore(core.game, data, size, error) || complain(error));
}

void retro_get_system_info(struct retro_system_info *info)
{
    *info = (struct retro_system_info){.library_name = "Handhold",
                                       .library_version = HANDHOLD_VERSION,
                                       .valid_extensions = "map|lvl|zip|run|handhold",
                                       .need_fullpath = true,
                                       .block_extract = true};
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info = (struct retro_system_av_info){geometry(),
                                          {HANDHOLD_TICKS_PER_SECOND, HANDHOLD_SAMPLES_PER_SECOND}};
}

void retro_set_environment(retro_environment_t environment)
{
    front.environment = environment;
    (void)environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    choices_offer(environment);
}

void retro_set_video_refresh(retro_video_refresh_t show)
{
    front.show = show;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t play)
{
    front.play = play;
}

void retro_set_input_poll(retro_input_poll_t poll)
{
    front.poll = poll;
}

void retro_set_input_state(retro_input_state_t input)
{
    front.input = input;
}
