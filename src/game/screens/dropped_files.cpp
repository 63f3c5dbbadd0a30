#include "screens/dropped_files.hpp"

#include <future>

#include "input/handler.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::game {
namespace {

struct DroppedFile {
    /// Its path, if it is meant as a map.
    std::string map;
    std::shared_ptr<const content::Replay> replay;
    std::string error;
};

/// Both may be JSON. This goes by their fields' names, so that one which is cut short still gets the right error.
bool is_meant_as_replay(const std::string& text) {
    const auto has = [&text](std::string_view part) { return text.find(part) != std::string::npos; };
    return text.find('{') < text.find('<') && has("\"rules\"") && !has("\"tilewidth\"") && !has("\"layers\"");
}

/// Of the encodings that a map may have, only UTF-16 has zeros.
bool is_binary(const std::string& text) {
    return text.find('\0') != std::string::npos && !text.starts_with("\xff\xfe") && !text.starts_with("\xfe\xff");
}

DroppedFile read_dropped(const std::string& path, const std::string& stock) {
    const std::string name = std::filesystem::path(path).filename().string();
    try {
        const std::string text = content::read_from_disk(path, content::kLargestReplay + 1);
        if (!content::is_pack(text) && !name.ends_with(".piggy")) {
            if (is_binary(text)) return {.error = name + ": it is neither a Tiled map nor a replay"};
            if (is_meant_as_replay(text))
                return {.replay = std::make_shared<content::Replay>(content::read_replay(text))};
        }
    } catch (const std::runtime_error& error) {
        return {.error = name + ": " + error.what()};
    }
    try {
        content::open_level_file(path, stock);
        return {path};
    } catch (const content::BadMap& error) {
        return {.map = path, .error = error.what()};
    }
}

class DropReader : public scene::Component, public InputHandler {
public:
    DropReader(std::string stock, std::function<void(const DroppedFile&)> take)
        : stock_(std::move(stock)), take_(std::move(take)) {}

    /// Of several files that are dropped together, the first is taken.
    bool on_input(const platform::Event& event) override {
        const auto* dropped = std::get_if<platform::FileDropped>(&event);
        if (dropped != nullptr && !reading_.valid())
            reading_ = std::async(std::launch::async, read_dropped, dropped->path, stock_);
        return dropped != nullptr;
    }

private:
    void update(double /*dt*/) override {
        if (reading_.valid() && reading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            take_(reading_.get());
    }

    std::string stock_;
    std::function<void(const DroppedFile&)> take_;
    std::future<DroppedFile> reading_;
};

}  // namespace

void accept_dropped_files(GameObject& parent, const Strings& strings, Navigator& navigator, Toasts& toasts,
                          Connector& connector, Joining& joining, MyLevels& my_levels) {
    parent.add_child("drop").add<DropReader>(connector.stock_folder(), [&](const DroppedFile& file) {
        constexpr std::size_t kLongestCause = 400;
        if (file.replay) return navigator.watch(file.replay);
        // A server tells the party of a map's error itself, and plays the map once that is mended.
        const bool is_hosting = connector.session() != nullptr && connector.session()->hosting() != nullptr;
        if (!file.error.empty() && (file.map.empty() || !is_hosting))
            return toasts.report(wire::printable(file.error, kLongestCause));
        my_levels.remember(file.map);
        if (connector.session() == nullptr) {
            joining.host_or_explain();
        } else if (!is_hosting) {
            toasts.post(strings("toast.host_drops"));
        }
        if (Session* session = connector.session()) session->play_file(file.map);
    });
}

}  // namespace piggyback::game
