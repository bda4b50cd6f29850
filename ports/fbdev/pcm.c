#include "fbdev/pcm.h"

#include "common/clock.h"
#include "common/profile.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/soundcard.h>
#include <sound/asound.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    CARDS_TO_TRY = 4,
    PERIOD_FRAMES = 512,
    PERIODS = 4,
    OSS_FRAGMENTS = PERIODS << 16 | 11, /* of 2^11 bytes, which is PERIOD_FRAMES in stereo */
    MOST_RECOVERIES = 3,
    US_PER_SECOND = 1000000,
    AHEAD_US = 45000,
    BUSY_TRIES = 20,
    BUSY_WAIT_US = 100000,
};

static const int RATES[] = {48000, 44100, 32000, 22050};

typedef struct snd_pcm_hw_params wishes_t;

static struct snd_interval *interval_of(wishes_t *wishes, int parameter)
{
    return &wishes->intervals[parameter - SNDRV_PCM_HW_PARAM_FIRST_INTERVAL];
}

static void wish_for_range(wishes_t *wishes, int parameter, unsigned least, unsigned most)
{
    *interval_of(wishes, parameter) = (struct snd_interval){.min = least, .max = most};
}

static void wish_for_only(wishes_t *wishes, int parameter, int choice)
{
    wishes->masks[parameter - SNDRV_PCM_HW_PARAM_FIRST_MASK] = (struct snd_mask){{1U << choice}};
}

/* Within the wishes, the kernel takes the lowest rate, the fewest channels, the shortest period
 * and the longest buffer. */
static bool try_alsa(pcm_t *pcm, unsigned rate, unsigned longest_buffer)
{
    wishes_t wishes = {.rmask = UINT_MAX};
    memset(wishes.masks, UCHAR_MAX, sizeof wishes.masks);
    for (size_t i = 0; i < COUNT_OF(wishes.intervals); i++)
        wishes.intervals[i].max = UINT_MAX;
    wish_for_only(&wishes, SNDRV_PCM_HW_PARAM_ACCESS, SNDRV_PCM_ACCESS_RW_INTERLEAVED);
    wish_for_only(&wishes, SNDRV_PCM_HW_PARAM_FORMAT,
                  pcm->wants_subframes ? SNDRV_PCM_FORMAT_IEC958_SUBFRAME_LE
                                       : SNDRV_PCM_FORMAT_S16_LE);
    wish_for_range(&wishes, SNDRV_PCM_HW_PARAM_CHANNELS, 1, PCM_MOST_CHANNELS);
    wish_for_range(&wishes, SNDRV_PCM_HW_PARAM_RATE, rate, rate);
    wish_for_range(&wishes, SNDRV_PCM_HW_PARAM_PERIOD_SIZE, PERIOD_FRAMES, UINT_MAX);
    wish_for_range(&wishes, SNDRV_PCM_HW_PARAM_PERIODS, 2, UINT_MAX);
    wish_for_range(&wishes, SNDRV_PCM_HW_PARAM_BUFFER_SIZE, 0, longest_buffer);

    /* One channel may reach only the left ear, so two are tried first. */
    wishes_t stereo = wishes;
    wish_for_range(&stereo, SNDRV_PCM_HW_PARAM_CHANNELS, PCM_MOST_CHANNELS, PCM_MOST_CHANNELS);
    if (ioctl(pcm->descriptor, SNDRV_PCM_IOCTL_HW_PARAMS, &stereo) == 0)
        wishes = stereo;
    else if (pcm->wants_subframes ||
             ioctl(pcm->descriptor, SNDRV_PCM_IOCTL_HW_PARAMS, &wishes) != 0)
        return false;
    pcm->rate = (int)rate;
    pcm->channels = (int)interval_of(&wishes, SNDRV_PCM_HW_PARAM_CHANNELS)->min;
    unsigned buffer = interval_of(&wishes, SNDRV_PCM_HW_PARAM_BUFFER_SIZE)->min;
    struct snd_pcm_sw_params start_when_full = {
        .period_step = 1, .avail_min = 1, .start_threshold = buffer, .stop_threshold = buffer};
    return ioctl(pcm->descriptor, SNDRV_PCM_IOCTL_SW_PARAMS, &start_when_full) == 0 &&
           ioctl(pcm->descriptor, SNDRV_PCM_IOCTL_PREPARE, 0) == 0;
}

static bool set_up_alsa(pcm_t *pcm)
{
    for (unsigned buffer = PERIODS * PERIOD_FRAMES; buffer < PCM_HIGHEST_RATE; buffer *= 2)
        for (size_t i = 0; i < COUNT_OF(RATES); i++)
            if (try_alsa(pcm, (unsigned)RATES[i], buffer))
                return true;
    pcm->wants_subframes = true;
    for (unsigned buffer = PERIODS * PERIOD_FRAMES; buffer < PCM_HIGHEST_RATE; buffer *= 2)
        if (try_alsa(pcm, IEC958_RATE, buffer))
            return true;
    pcm->wants_subframes = false;
    return false;
}

static bool set_up_oss(pcm_t *pcm)
{
    int format = AFMT_S16_LE;
    pcm->channels = PCM_MOST_CHANNELS;
    pcm->rate = RATES[0];
    (void)ioctl(pcm->descriptor, SNDCTL_DSP_SETFRAGMENT, &(int){OSS_FRAGMENTS});
    if (ioctl(pcm->descriptor, SNDCTL_DSP_SETFMT, &format) != 0 ||
        ioctl(pcm->descriptor, SNDCTL_DSP_CHANNELS, &pcm->channels) != 0 ||
        ioctl(pcm->descriptor, SNDCTL_DSP_SPEED, &pcm->rate) != 0)
        return false;
    errno = EINVAL;
    return format == AFMT_S16_LE && pcm->channels >= 1 && pcm->channels <= PCM_MOST_CHANNELS &&
           pcm->rate >= PCM_LOWEST_RATE && pcm->rate <= PCM_HIGHEST_RATE;
}

/* A device that is in use would make an ordinary open wait for ever. */
static bool open_path(pcm_t *pcm)
{
    pcm->descriptor = open(pcm->path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (pcm->descriptor < 0)
        return false;
    pcm->is_alsa = ioctl(pcm->descriptor, SNDRV_PCM_IOCTL_PVERSION, &(int){0}) == 0;
    if (fcntl(pcm->descriptor, F_SETFL, 0) == 0 && (pcm->is_alsa ? set_up_alsa : set_up_oss)(pcm))
        return true;
    int cause = errno;
    close(pcm->descriptor);
    errno = cause;
    return false;
}

/* A launcher may have only just told the firmware's sound server to let go of the device. */
static bool open_patiently(pcm_t *pcm)
{
    for (int tries = 1; !open_path(pcm); tries++) {
        if (errno != EBUSY || tries == BUSY_TRIES)
            return false;
        clock_sleep(BUSY_WAIT_US);
    }
    return true;
}

bool pcm_open(pcm_t *pcm, const char *name)
{
    *pcm = (pcm_t){.descriptor = -1};
    if (strcasecmp(name, PROFILE_AUTOMATIC) != 0)
        return file_path(pcm->path, "%s", name) && open_patiently(pcm);
    for (int card = 0; card < CARDS_TO_TRY; card++)
        if (file_path(pcm->path, "/dev/snd/pcmC%dD0p", card) && open_path(pcm))
            return true;
    return file_path(pcm->path, "/dev/dsp") && open_path(pcm);
}

void pcm_close(pcm_t *pcm)
{
    close(pcm->descriptor);
}

static bool write_all(const pcm_t *pcm, const void *data, size_t left)
{
    const char *next = data;
    for (int recoveries = 0; left > 0 && recoveries <= MOST_RECOVERIES;) {
        ssize_t written = write(pcm->descriptor, next, left);
        if (written > 0) {
            next += written;
            left -= (size_t)written;
        } else if (written == 0 || errno != EINTR) {
            /* ALSA stops when it runs dry or the machine sleeps, and must be made ready again. */
            recoveries++;
            if (pcm->is_alsa)
                (void)ioctl(pcm->descriptor, SNDRV_PCM_IOCTL_PREPARE, 0);
        }
    }
    return left == 0;
}

static bool write_subframes(pcm_t *pcm, const int16_t *samples, int frames)
{
    uint32_t subframes[PERIOD_FRAMES * IEC958_CHANNELS];
    for (int done = 0; done < frames; done += PERIOD_FRAMES) {
        int count = int_min(frames - done, PERIOD_FRAMES);
        iec958_pack(&pcm->subframes, samples + done * IEC958_CHANNELS, count, subframes);
        if (!write_all(pcm, subframes, (size_t)count * IEC958_CHANNELS * sizeof *subframes))
            return false;
    }
    return true;
}

static uint64_t duration_us(const pcm_t *pcm, int frames)
{
    return (uint64_t)frames * US_PER_SECOND / (uint64_t)pcm->rate;
}

/* An OSS device may ignore the size that we ask for, and a Miyoo Mini's then holds a third of a
 * second. So it is kept only a little ahead: by its own word if it gives one, else by our clock. */
static void pace(pcm_t *pcm, int frames)
{
    uint64_t now = clock_microseconds();
    int bytes = 0;
    bool answered = ioctl(pcm->descriptor, SNDCTL_DSP_GETODELAY, &bytes) == 0 && bytes >= 0;
    pcm->tells_delay |= answered && bytes > 0;
    if (answered && pcm->tells_delay)
        pcm->ends_us = now + duration_us(pcm, bytes / (pcm->channels * (int)sizeof(int16_t)));
    else if (pcm->ends_us < now)
        pcm->ends_us = now;
    if (pcm->ends_us > now + AHEAD_US)
        clock_sleep((uint32_t)(pcm->ends_us - now - AHEAD_US));
    pcm->ends_us += duration_us(pcm, frames);
}

bool pcm_write(pcm_t *pcm, const int16_t *samples, int frames)
{
    if (pcm->wants_subframes)
        return write_subframes(pcm, samples, frames);
    if (!pcm->is_alsa)
        pace(pcm, frames);
    return write_all(pcm, samples, (size_t)(frames * pcm->channels) * sizeof *samples);
}
