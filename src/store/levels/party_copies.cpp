#include "levels/party_copies.hpp"

namespace piggyback::store {

PartyCopy party_copy_state(const std::filesystem::path& folder, const std::string& id) {
    const std::string state = text_in(read_note(party_copies_note(folder)), id);
    return state == "yes" ? PartyCopy::yes : state == "kept" ? PartyCopy::kept : PartyCopy::no;
}

void note_party_copy(const std::filesystem::path& folder, const std::string& id, PartyCopy state) {
    if (party_copy_state(folder, id) == state) return;
    nlohmann::json note = read_note(party_copies_note(folder));
    note.erase(id);
    if (state != PartyCopy::no) note[id] = state == PartyCopy::yes ? "yes" : "kept";
    write_note(party_copies_note(folder), std::move(note));
}

}  // namespace piggyback::store
