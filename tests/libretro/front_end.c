#include "libretro/front_end.h"

#include "base/checksum.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

front_end_t front;

static bool set_rumble(unsigned port, enum retro_rumble_effect effect, uint16_t strength)
{
    if (port == 0 && effect == RETRO_RUMBLE_STRONG)
        front.rumble = strength;
    front.hardest_rumble = int_max(front.hardest_rumble, front.rumble);
    return true;
}

static bool get_option(struct retro_variable *variable)
{
    variable->value = front.option && strcmp(variable->key, front.option) == 0 ? front.value : NULL;
    return variable->value != NULL;
}

static bool environment(unsigned request, void *data)
{
    if (front.is_minarch && (request == RETRO_ENVIRONMENT_SHUTDOWN ||
                             request == RETRO_ENVIRONMENT_SET_AUDIO_BUFFER_STATUS_CALLBACK))
        return false;
    switch (request) {
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
        *(const char **)data = front.system_folder;
        return true;
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
        *(const char **)data = front.save_folder;
        return true;
    case RETRO_ENVIRONMENT_GET_CAN_DUPE:
        *(bool *)data = true;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE:
        return get_option(data);
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = front.options_changed;
        front.options_changed = false;
        return true;
    case RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE:
        ((struct retro_rumble_interface *)data)->set_rumble_state = set_rumble;
        return true;
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return *(enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_RGB565;
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
        front.needs_no_content = *(bool *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_VARIABLES:
        front.options = data;
        return true;
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
        front.geometry = *(struct retro_game_geometry *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_AUDIO_BUFFER_STATUS_CALLBACK:
        front.tell_sound_buffer = ((struct retro_audio_buffer_status_callback *)data)->callback;
        return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        (void)snprintf(front.message, sizeof front.message, "%s",
                       ((struct retro_message *)data)->msg);
        return true;
    case RETRO_ENVIRONMENT_SHUTDOWN:
        front.has_shut_down = true;
        return true;
    default:
        return false;
    }
}

static void take_picture(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    front.video_calls++;
    if (!pixels)
        return;
    front.pictures++;
    front.width = width;
    front.height = height;
    front.picture_hash = hash_bytes(HASH_START, pixels, height * pitch);
}

static size_t take_sound(const int16_t *samples, size_t count)
{
    for (size_t i = 0; i < 2 * count; i++)
        front.loudest = int_max(front.loudest, abs(samples[i]));
    front.samples += count;
    return count;
}

static void poll_input(void)
{
}

static int16_t give_input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    if (port == 0 && device == RETRO_DEVICE_ANALOG)
        return front.sticks[index][id];
    return (int16_t)(port == 0 && device == RETRO_DEVICE_JOYPAD && front.buttons >> id & 1);
}

static bool find_call(void *pointer, const char *name)
{
    void *address = dlsym(front.library, name);
    memcpy(pointer, &address, sizeof address);
    return address != NULL;
}

#define FIND_CALL(name) &&find_call((void *)&front.name, "retro_" #name)

bool front_end_open(const char *core, const char *system_folder, const char *save_folder)
{
    front = (front_end_t){.system_folder = system_folder, .save_folder = save_folder};
    front.library = dlopen(core, RTLD_NOW);
    if (!(front.library CORE_CALLS(FIND_CALL))) {
        (void)fprintf(stderr, "%s\n", dlerror());
        return false;
    }
    front.set_environment(environment);
    front.init();
    front.set_video_refresh(take_picture);
    front.set_audio_sample_batch(take_sound);
    front.set_input_poll(poll_input);
    front.set_input_state(give_input);
    return front.api_version() == RETRO_API_VERSION;
}

void front_end_close(void)
{
    front.unload_game();
    front.deinit();
    dlclose(front.library);
}

bool front_end_load(const char *content)
{
    struct retro_system_av_info info;
    if (!front.load_game(content ? &(struct retro_game_info){.path = content} : NULL))
        return false;
    front.get_system_av_info(&info);
    front.geometry = info.geometry;
    return true;
}
