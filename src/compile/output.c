#include "compile/output.h"

#include "level/check.h"

#include <string.h>

#define MAX_NORMALS (1U << (32 - SIDE_TEXTURE_BITS))

string_ref_t output_string(job_t *job, output_t *output, const char *text)
{
    if (output->strings.count == 0)
        LIST_ADD(job, output->strings, '\0');
    if (text[0] == '\0')
        return 0;
    string_ref_t start = output->strings.count;
    do
        LIST_ADD(job, output->strings, *text);
    while (*text++);
    return start;
}

uint32_t output_texture(job_t *job, output_t *output, const char *name)
{
    uint32_t index = job_number(job, &output->texture_numbers, name, strlen(name));
    if (index == output->textures.count)
        LIST_ADD(job, output->textures, output_string(job, output, name));
    return index;
}

uint32_t output_normal(job_t *job, output_t *output, normal_t normal)
{
    uint32_t index = job_number(job, &output->normal_numbers, &normal, sizeof normal);
    if (index >= MAX_NORMALS)
        job_fail(job, 0, "the brushes face in too many directions; use fewer sloped ones");
    if (index == output->normals.count)
        LIST_ADD(job, output->normals, normal);
    return index;
}

uint32_t output_vertex(job_t *job, output_t *output, vec3_t vertex)
{
    uint32_t index = job_number(job, &output->vertex_numbers, &vertex, sizeof vertex);
    if (index == output->vertices.count)
        LIST_ADD(job, output->vertices, vertex);
    return index;
}

#define SAME(list) .list = {output->list.items, output->list.count}

level_t output_level(const output_t *output)
{
    return (level_t){
        .world = output->world,
        SAME(entities),
        SAME(textures),
        SAME(collision_nodes),
        SAME(leaf_brushes),
        SAME(brushes),
        SAME(sides),
        SAME(normals),
        SAME(draw_nodes),
        SAME(faces),
        SAME(corners),
        SAME(vertices),
        SAME(surfaces),
        SAME(light),
        SAME(strings),
        SAME(movers),
        SAME(outlines),
        SAME(outline_points),
    };
}

void output_write(job_t *job, const output_t *output, buffer_t *lvl)
{
    const level_t level = output_level(output);
    const char *fault = level_find_fault(&level);
    if (fault)
        job_fail(job, 0, "the compiler made a bad level (%s); please report this map", fault);

    bool fits = level_unpacked_bytes(&level) <= LEVEL_MAX_FILE_BYTES;
    if (fits)
        level_write(&level, lvl);
    if (!fits || lvl->failed || lvl->size > LEVEL_MAX_FILE_BYTES) {
        buffer_free(lvl);
        job_fail(job, 0, "the compiled level is too large; the limit is %d MiB",
                 (int)(LEVEL_MAX_FILE_BYTES / MEBIBYTE));
    }
}
