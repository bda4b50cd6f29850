/* A small libretro front end. It loads a core as RetroArch does, and notes what the core asks. */
#ifndef LIBRETRO_FRONT_END_H
#define LIBRETRO_FRONT_END_H

#include "base/report.h"

#include <libretro-common/libretro.h>

// clang-format off
#define CORE_CALLS(X) \
    X(api_version) X(init) X(deinit) X(get_system_info) X(get_system_av_info) X(get_region) \
    X(set_environment) X(set_video_refresh) X(set_audio_sample) X(set_audio_sample_batch) \
    X(set_input_poll) X(set_input_state) X(set_controller_port_device) X(reset) X(run) \
    X(serialize_size) X(serialize) X(unserialize) X(cheat_reset) X(cheat_set) X(load_game) \
    X(load_game_special) X(unload_game) X(get_memory_data) X(get_memory_size)
// clang-format on

#define CORE_POINTER(name) __typeof__(retro_##name) *(name);

typedef struct {
    void *library;
    CORE_CALLS(CORE_POINTER)

    /* What the core is told. */
    const char *system_folder, *save_folder;
    const char *option, *value; /* one that is not at its default */
    bool options_changed;
    bool is_minarch;  /* it will not shut down, and tells nothing of its sound buffer */
    uint32_t buttons; /* a bit for each RETRO_DEVICE_ID_JOYPAD */
    int16_t sticks[2][2];

    /* What it has done. */
    bool needs_no_content, has_shut_down;
    const struct retro_variable *options;
    retro_audio_buffer_status_callback_t tell_sound_buffer;
    struct retro_game_geometry geometry;
    int pictures, video_calls;
    unsigned width, height;
    uint32_t picture_hash;
    size_t samples;
    int loudest;
    int rumble, hardest_rumble;
    char message[REPORT_MAX_LENGTH];
} front_end_t;

/* libretro's callbacks carry no context. */
extern front_end_t front;

/* False, with the reason on standard error, if the file is not a whole core. */
bool front_end_open(const char *core, const char *system_folder, const char *save_folder);
void front_end_close(void);

/* `content` may be NULL. */
bool front_end_load(const char *content);

#endif
