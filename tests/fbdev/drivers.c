#include "fbdev/drivers.h"

#include "common/clock.h"
#include "support/folders.h"
#include "support/unit.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/soundcard.h>
#include <sound/asound.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BYTES_A_SECOND = 48000 * 4,
    SECOND_US = 1000000,
    TIMER_US = 10000, /* a Miyoo Mini's sleeps end on a multiple of this */
};

drivers_t drivers;

uint64_t clock_microseconds(void)
{
    return drivers.now_us;
}

void clock_sleep(uint32_t microseconds)
{
    drivers.now_us = (drivers.now_us + microseconds + TIMER_US - 1) / TIMER_US * TIMER_US;
}

static void input_path(char path[FILE_MAX_PATH], int index)
{
    assert_true(file_path(path, "%s/event%d", drivers.folder, index));
}

void drivers_start(profile_t *profile, const char *profile_name)
{
    char path[FILE_MAX_PATH];
    drivers = (drivers_t){.folder = BUILD_FOLDER "/drivers-XXXXXX", .terminal = -1};
    assert_non_null(mkdtemp(drivers.folder));
    assert_true(file_path(drivers.screen_file, "%s/fb0", drivers.folder));
    assert_true(file_path(drivers.sound_file, "%s/dsp", drivers.folder));
    assert_true(file_write(drivers.sound_file, "", 0, &(report_t){0}));
    profile_defaults(profile);
    if (profile_name) {
        assert_true(file_path(path, "data/devices/%s.ini", profile_name));
        assert_true(profile_load(profile, path, &(report_t){0}));
    }
    memcpy(profile->input_folder, drivers.folder, sizeof profile->input_folder);
}

void drivers_stop(void)
{
    for (int i = 0; i < DRIVERS_MOST_INPUTS && drivers.inputs[i].name; i++)
        close(drivers.inputs[i].pipe);
    assert_true(remove_folder(drivers.folder));
}

static uint32_t screen_bytes(const pretend_screen_t *screen)
{
    return screen->width * screen->height * screen->bits / CHAR_BIT * screen->pages;
}

void drivers_add_screen(pretend_screen_t screen)
{
    screen.mode = (struct fb_var_screeninfo){.xres = screen.width,
                                             .yres = screen.height,
                                             .xres_virtual = screen.width,
                                             .yres_virtual = screen.height * screen.pages,
                                             .bits_per_pixel = screen.bits};
    drivers.screen = screen;
    assert_int_equal(sem_init(&drivers.screen.refresh, 0, 0), 0);
    assert_true(file_write(drivers.screen_file, "", 0, &(report_t){0}));
    assert_int_equal(truncate(drivers.screen_file, screen_bytes(&screen)), 0);
}

static void set_bit(uint8_t *bits, int bit, bool on)
{
    bits[bit / CHAR_BIT] &= (uint8_t) ~(1 << bit % CHAR_BIT);
    bits[bit / CHAR_BIT] |= (uint8_t)(on << bit % CHAR_BIT);
}

pretend_input_t *drivers_add_input(const char *name, uint16_t vendor, const int *keys)
{
    char path[FILE_MAX_PATH];
    int index = drivers.inputs[0].name != NULL;
    pretend_input_t *input = &drivers.inputs[index];
    input_path(path, index);
    assert_int_equal(mkfifo(path, S_IRWXU), 0);
    *input = (pretend_input_t){name, vendor, .pipe = open(path, O_RDWR | O_NONBLOCK)};
    for (; *keys; keys++)
        set_bit(input->keys, *keys, true);
    return input;
}

void drivers_send(pretend_input_t *input, uint16_t type, uint16_t code, int32_t value, bool grabbed)
{
    struct input_event event = {.type = type, .code = code, .value = value};
    if (type == EV_KEY)
        set_bit(input->held, code, value);
    else
        input->axes[code].value = value;
    if (!grabbed)
        assert_int_equal(write(input->pipe, &event, sizeof event), sizeof event);
}

int drivers_queued_bytes(void)
{
    pretend_sound_t *sound = &drivers.sound;
    struct stat file;
    assert_int_equal(stat(drivers.sound_file, &file), 0);
    sound->played_bytes +=
        (int64_t)(drivers.now_us - sound->played_at_us) * BYTES_A_SECOND / SECOND_US;
    sound->played_at_us = drivers.now_us;
    if (sound->played_bytes > file.st_size)
        sound->played_bytes = file.st_size;
    return (int)(file.st_size - sound->played_bytes);
}

/* These give 0, or the number of an error. */

static int put_mode(pretend_screen_t *screen, const struct fb_var_screeninfo *mode)
{
    uint32_t bytes = mode->xres_virtual * mode->yres_virtual * mode->bits_per_pixel / CHAR_BIT;
    if (mode->xres > screen->width || mode->yres > screen->height || bytes > screen_bytes(screen))
        return EINVAL;
    screen->mode = *mode;
    if (!screen->scales)
        screen->mode.bits_per_pixel = screen->bits;
    return 0;
}

static int ask_screen(pretend_screen_t *screen, unsigned long request, void *data)
{
    struct fb_var_screeninfo *mode = data;
    struct fb_fix_screeninfo *fixed = data;
    switch (request) {
    case FBIOGET_VSCREENINFO:
        *mode = screen->mode;
        return 0;
    case FBIOPUT_VSCREENINFO:
        return put_mode(screen, mode);
    case FBIOGET_FSCREENINFO:
        *fixed = (struct fb_fix_screeninfo){.smem_len = screen_bytes(screen)};
        fixed->line_length = (screen->scales ? screen->mode.xres : screen->width) *
                             screen->mode.bits_per_pixel / CHAR_BIT;
        (void)snprintf(fixed->id, sizeof fixed->id, "%s", screen->name);
        return 0;
    case FBIOPAN_DISPLAY:
        if (screen->pan_waits)
            sem_wait(&screen->refresh);
        screen->first_line = mode->yoffset;
        return 0;
    default:
        return ENOTTY;
    }
}

static int ask_input(pretend_input_t *input, unsigned long request, void *data)
{
    size_t size = _IOC_SIZE(request);
    unsigned axis = (unsigned)(_IOC_NR(request) - _IOC_NR(EVIOCGABS(0)));
    if (request == EVIOCGNAME(size))
        (void)snprintf(data, size, "%s", input->name);
    else if (request == EVIOCGID)
        *(struct input_id *)data = (struct input_id){.vendor = input->vendor};
    else if (request == EVIOCGBIT(EV_KEY, size))
        memcpy(data, input->keys, size);
    else if (request == EVIOCGBIT(EV_FF, size))
        set_bit(data, FF_RUMBLE, input->rumbles);
    else if (request == EVIOCGKEY(size))
        memcpy(data, input->held, size);
    else if (axis < ABS_CNT && request == EVIOCGABS(axis))
        *(struct input_absinfo *)data = input->axes[axis];
    else if (request != EVIOCSFF)
        return EINVAL;
    if (request == EVIOCSFF) {
        ((struct ff_effect *)data)->id = 3;
        input->effect = *(struct ff_effect *)data;
    }
    return 0;
}

static int ask_oss(pretend_sound_t *sound, unsigned long request, int *value)
{
    if (request == SNDCTL_DSP_SETFMT && sound->busy_tries-- > 0)
        return EBUSY;
    if (request == SNDCTL_DSP_GETODELAY) {
        *value = sound->delay == DELAY_TOLD ? drivers_queued_bytes() : 0;
        return sound->delay == DELAY_REFUSED ? EINVAL : 0;
    }
    return _IOC_TYPE(request) == _IOC_TYPE(SNDCTL_DSP_SPEED) ? 0 : ENOTTY;
}

static int ask_hdmi(unsigned long request, const struct snd_pcm_hw_params *wishes)
{
    if (request != SNDRV_PCM_IOCTL_HW_PARAMS)
        return 0;
    uint32_t formats = wishes->masks[SNDRV_PCM_HW_PARAM_FORMAT].bits[0];
    return formats >> SNDRV_PCM_FORMAT_IEC958_SUBFRAME_LE & 1 ? 0 : EINVAL;
}

static bool is_file(int descriptor, const char *path)
{
    struct stat open_file, named;
    return fstat(descriptor, &open_file) == 0 && stat(path, &named) == 0 &&
           open_file.st_dev == named.st_dev && open_file.st_ino == named.st_ino;
}

static int ask(int descriptor, unsigned long request, void *data)
{
    char path[FILE_MAX_PATH];
    if (is_file(descriptor, drivers.screen_file))
        return ask_screen(&drivers.screen, request, data);
    if (is_file(descriptor, drivers.sound_file))
        return drivers.sound.is_hdmi ? ask_hdmi(request, data)
                                     : ask_oss(&drivers.sound, request, data);
    for (int i = 0; i < DRIVERS_MOST_INPUTS && drivers.inputs[i].name; i++) {
        input_path(path, i);
        if (is_file(descriptor, path))
            return ask_input(&drivers.inputs[i], request, data);
    }
    if (descriptor != drivers.terminal || request != KDSKBMODE)
        return ENOTTY;
    drivers.keyboard_mode = (int)(intptr_t)data;
    return 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int ioctl(int descriptor, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    int error = ask(descriptor, request, va_arg(arguments, void *));
    va_end(arguments);
    errno = error ? error : errno;
    return error ? -1 : 0;
}
