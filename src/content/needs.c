#include "content/needs.h"

#include "render/image.h"

#include <string.h>

static void visit_textures(const level_t *level, need_fn *visit, void *context)
{
    bool is_shown[LEVEL_MAX_TEXTURES] = {0};
    for (uint32_t i = 0; i < level->surfaces.count; i++) {
        const surface_t *surface = &level->surfaces.items[i];
        is_shown[surface->texture] |= !(surface->look & SURFACE_SHOWS_SKY);
    }
    for (uint32_t i = 0; i < level->textures.count; i++)
        if (is_shown[i])
            visit(context, NEED_TEXTURE, level_texture_name(level, i));
}

/* The first entity is the start, so its turn goes to the world. */
static const char *name_at(const level_t *level, need_kind_t kind, uint32_t index)
{
    const entity_t *entity = &level->entities.items[index];
    const ambience_t *ambience = index ? &entity->ambience : &level->world.ambience;
    if (kind == NEED_BUTTON)
        return entity->kind == ENTITY_HINT ? level_string(level, entity->button) : "";
    if (index > 0 && entity->kind != ENTITY_ZONE)
        return "";
    return level_string(level, kind == NEED_SKY ? ambience->sky : ambience->music);
}

void needs_visit(const level_t *level, need_kind_t kind, need_fn *visit, void *context)
{
    if (kind == NEED_TEXTURE) {
        visit_textures(level, visit, context);
        return;
    }
    for (uint32_t i = 0; i < level->entities.count; i++) {
        const char *name = name_at(level, kind, i);
        uint32_t first = 0;
        while (name[0] && strcmp(name, name_at(level, kind, first)) != 0)
            first++;
        if (name[0] && first == i)
            visit(context, kind, name);
    }
}

const char *needs_subfolder(need_kind_t kind)
{
    static const char *const subfolders[NEED_KIND_COUNT] = {"textures", "skies", "music"};
    return subfolders[kind];
}

bool needs_find(char path[FILE_MAX_PATH], const char *const *folders, need_kind_t kind,
                const char *name)
{
    if (kind == NEED_TEXTURE || kind == NEED_SKY)
        return image_find(path, folders, needs_subfolder(kind), name);
    for (; kind == NEED_MUSIC && *folders; folders++)
        if (songs_find_file(path, *folders, name))
            return true;
    return false;
}
