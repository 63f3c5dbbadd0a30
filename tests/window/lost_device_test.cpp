// SDL's software renderer never loses its device, so two of SDL's functions are wrapped to act as if it could.
#include <dlfcn.h>

#include "in_windows.hpp"
#include "menus/level_tile.hpp"

namespace {

struct RenderDevice {
    /// Textures are marked with this, which a reset changes.
    const char* generation = "first";
    bool is_removed = false;
    int draws = 0;
    int draws_of_lost_textures = 0;
};

RenderDevice& render_device() {
    static RenderDevice only;
    return only;
}

template <typename Function>
Function* in_sdl(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

extern "C" SDL_Texture* SDL_CreateTextureFromSurface(SDL_Renderer* renderer, SDL_Surface* surface) {
    static auto* const real = in_sdl<decltype(SDL_CreateTextureFromSurface)>("SDL_CreateTextureFromSurface");
    if (render_device().is_removed) return SDL_SetError("the device was removed"), nullptr;
    SDL_Texture* texture = real(renderer, surface);
    SDL_SetTextureUserData(texture, const_cast<char*>(render_device().generation));
    return texture;
}

extern "C" int SDL_RenderCopyEx(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* srcrect,
                                const SDL_Rect* dstrect, double angle, const SDL_Point* center, SDL_RendererFlip flip) {
    static auto* const real = in_sdl<decltype(SDL_RenderCopyEx)>("SDL_RenderCopyEx");
    ++render_device().draws;
    if (SDL_GetTextureUserData(texture) != render_device().generation) ++render_device().draws_of_lost_textures;
    return real(renderer, texture, srcrect, dstrect, angle, center, flip);
}

namespace piggyback::game {
namespace {

TEST_F(InWindows, EveryTextureIsMadeAgainAfterTheDeviceWasLost) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    window.router.open(PageId::level_select);
    press(window, platform::key::kEnter);
    const auto has_all_pictures = [&] {
        const auto tiles = window.layers().over_pages.all<LevelTile>();
        return std::ranges::count_if(tiles, [](const LevelTile* tile) { return tile->shows_picture(); }) == 4;
    };
    ASSERT_TRUE(until([&] { return has_all_pictures() && window.is_at_rest(); }));
    const Time now = window.clock.now;
    const auto draws_in_a_frame = [&](bool must_present) {
        render_device().draws = 0;
        window.frame(now, must_present);
        return render_device().draws;
    };
    const int whole_picture = draws_in_a_frame(true);
    ASSERT_GT(whole_picture, 20);

    for (const auto& [type, generation] :
         {std::pair{SDL_RENDER_DEVICE_RESET, "second"}, {SDL_RENDER_TARGETS_RESET, "third"}}) {
        // Uploads fail for a while before SDL reports the loss.
        render_device().is_removed = true;
        auto& news = window.layers().hud.add_child("news").add<Label>(generation, TextStyle{});
        EXPECT_EQ(draws_in_a_frame(true), whole_picture);
        news.object().destroy();
        render_device() = {generation};
        SDL_Event reset{type};
        SDL_PushEvent(&reset);
        EXPECT_EQ(draws_in_a_frame(false), whole_picture);
        EXPECT_EQ(render_device().draws_of_lost_textures, 0);
    }
}

}  // namespace
}  // namespace piggyback::game
