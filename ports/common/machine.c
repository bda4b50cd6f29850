#include "common/machine.h"

#include "base/workers.h"
#include "render/fill.h"

#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>

#define CPU_INFO "/proc/cpuinfo"

enum {
    LINE_SIZE = 4096,
    USUAL_THREADS = 2,
};

int machine_drawing_threads(void)
{
    return int_min(workers_cpu_count(), USUAL_THREADS);
}

/* What follows `key` and a colon in a file, or its first line for an empty key. */
static bool read_value(char value[LINE_SIZE], const char *path, const char *key)
{
    char line[LINE_SIZE];
    bool found = false;
    FILE *file = fopen(path, "r");
    while (file && !found && fgets(line, sizeof line, file))
        found = strncmp(line, key, strlen(key)) == 0;
    if (file)
        (void)fclose(file);
    if (!found)
        return false;
    const char *start = line + strlen(key);
    start += strspn(start, " \t:");
    (void)snprintf(value, LINE_SIZE, "%.*s", (int)strcspn(start, "\n"), start);
    return true;
}

void machine_describe(buffer_t *text)
{
    char name[LINE_SIZE] = "unknown";
    (void)(read_value(name, "/proc/device-tree/model", "") ||
           read_value(name, CPU_INFO, "model name") || read_value(name, CPU_INFO, "cpu model"));
    struct utsname system = {.machine = "unknown"};
    (void)uname(&system);
    buffer_printf(text, "device:  %s (%s, %d cores)\n", name, system.machine, workers_cpu_count());
}

static bool bears_on_a_port(const char *feature)
{
    static const char *const beginnings[] = {"edsp", "vfp",  "neon", "idiv", "asimd",
                                             "sse2", "avx2", "mips", "rv64", "rv32"};
    for (size_t i = 0; i < COUNT_OF(beginnings); i++)
        if (strncmp(feature, beginnings[i], strlen(beginnings[i])) == 0)
            return true;
    return false;
}

void machine_describe_cpu(buffer_t *text)
{
    char features[LINE_SIZE] = "";
    (void)(read_value(features, CPU_INFO, "Features") || read_value(features, CPU_INFO, "flags") ||
           read_value(features, CPU_INFO, "isa"));
    buffer_printf(text, "cpu:     ");
    char *rest = NULL;
    for (char *word = strtok_r(features, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        if (bears_on_a_port(word))
            buffer_printf(text, "%s ", word);
    buffer_printf(text, "(span loop: %s)\n", fill_loop_name());
}
