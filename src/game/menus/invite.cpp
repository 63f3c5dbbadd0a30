// The host's addresses, and the party's name and password.
#include <algorithm>

#include "piggyback/wire/text.hpp"
#include "session/session.hpp"
#include "ui/text_field.hpp"

namespace piggyback::game {

Pages::Page invite_page(Ui& ui, Session& session) {
    // The server's answer may be slower than the page, so the page keeps its own copy of the name.
    return [&, name = std::make_shared<std::string>(session.client().roster().party)](GameObject& root) {
        constexpr std::size_t kMostAddresses = 4;
        if (session.hosting() == nullptr) return ui.pages().back();
        add_card(root, {760, 560}, ui.text("invite"));
        add_paragraph(root, ui.text("invite.explain"), {0, -168}, 680, 20);
        std::vector<wire::Address> addresses = session.hosting()->addresses();
        addresses.resize(std::min(addresses.size(), kMostAddresses));
        for (std::size_t i = 0; i < addresses.size(); ++i) {
            const bool paired = (i | 1) < addresses.size();
            const double y = addresses.size() <= 2 ? -78 : (i < 2 ? -104 : -50);
            const Vec2 at{paired ? (i % 2 == 0 ? -175.0 : 175.0) : 0.0, y};
            root.add_child("address", at)
                .add<Chip>(addresses[i].text(), TextStyle{.size = 27, .max_width = 290}, kPaper);
        }

        const auto keep_name = [&session, name](const std::string& text) {
            if (!text.empty()) session.request(wire::PartySettings{(*name = text), session.visit.password()});
        };
        const auto keep_password = [&session, name](const std::string& text) {
            session.request(wire::PartySettings{*name, session.visit.password() = text});
        };
        const Vec2 size{440, 52};
        add_label(root, ui.text("invite.name"), {-330, 30}, {23, kInk, 0, 200});
        root.add_child("party name", {110, 30})
            .add<TextField>(ui, size, TextField::Options{*name, "", wire::kPartyNameLimit, keep_name});
        add_label(root, ui.text("password"), {-330, 106}, {23, kInk, 0, 200});
        root.add_child("password", {110, 106})
            .add<TextField>(ui, size,
                            TextField::Options{session.visit.password(), ui.text("invite.no_password"),
                                               wire::kPasswordLimit, keep_password});
        add_back_button(ui, root, {0, 212});
        ui.pages().focus("back");
    };
}

}  // namespace piggyback::game
