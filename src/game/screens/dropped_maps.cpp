#include "screens/dropped_maps.hpp"

#include "input/handler.hpp"

namespace piggyback::game {

void accept_dropped_maps(GameObject& parent, const Strings& strings, Toasts& toasts, Connector& connector,
                         Joining& joining) {
    parent.add_child("drop").add<OnInput>([&](const platform::Event& event) {
        const auto* dropped = std::get_if<platform::FileDropped>(&event);
        if (dropped == nullptr) return false;
        if (connector.session() == nullptr) {
            joining.host_or_explain();
        } else if (connector.session()->hosting() == nullptr) {
            toasts.post(strings("toast.host_drops"));
        }
        if (Session* session = connector.session()) session->play_file(dropped->path);
        return true;
    });
}

}  // namespace piggyback::game
