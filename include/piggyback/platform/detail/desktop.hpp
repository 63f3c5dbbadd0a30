// A window's place among the monitors. Lengths are the desktop's, which on a HiDPI screen are not pixels.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "piggyback/platform/window.hpp"

namespace piggyback::platform {

/// The title bar and the frame around a window.
struct Borders {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
};

enum class WindowState : std::uint8_t { normal, maximised, minimised, full_screen };

/// Each monitor without its panels, the main one first.
std::vector<Rect> usable_areas();
/// An index into those.
int monitor_of(const Window& window);

Borders borders_of(const Window& window);
/// Inside the borders.
Rect place_of(const Window& window);
void set_place(Window& window, const Rect& place);
WindowState state_of(const Window& window);
void maximise(Window& window);

/// In the system's file manager. Returns false if that could not be started.
bool show_folder(const std::filesystem::path& folder);

/// Over all of this program's windows.
void show_pointer(bool shown);

}  // namespace piggyback::platform
