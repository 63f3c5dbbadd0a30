// What a released game sends is understood, and the same is sent to it.
#include "piggyback/wire/messages.hpp"

#include <gtest/gtest.h>

#include <set>

#include "released.hpp"

namespace piggyback::tests {
namespace {

/// Decodes and encodes each frame, and returns how many kinds of message there were.
template <typename Decode, typename Encode>
std::size_t expect_same_frames(const std::string& file, Decode decode, Encode encode) {
    wire::FrameReader reader;
    reader.feed(released_file(file));
    std::set<std::size_t> kinds;
    while (const std::optional<wire::Frame> frame = reader.next(wire::kBodyLimitFromServer)) {
        const auto message = decode(*frame).value();
        EXPECT_EQ(encode(message), wire::encode_frame(*frame));
        kinds.insert(message.index());
    }
    return kinds.size();
}

TEST(MessagesOfTheRelease, AreReadAndWrittenByteForByte) {
    EXPECT_EQ(expect_same_frames("from-client.bin", wire::decode_from_client, wire::encode_from_client), 14U);
    EXPECT_EQ(expect_same_frames("from-server.bin", wire::decode_from_server, wire::encode_from_server), 16U);
}

TEST(MessagesOfTheRelease, IncludeTheElectionsDatagram) {
    const wire::Bytes bytes = released_file("election.bin");
    const wire::ElectionDatagram datagram = wire::unpack_election_datagram(bytes).value();
    EXPECT_EQ(datagram.address, (wire::Address{"10.0.0.5", 5001}));
    EXPECT_EQ(datagram.standing, wire::ElectionDatagram::Standing::host_gone);
    EXPECT_EQ(wire::pack_election_datagram(datagram), bytes);
}

}  // namespace
}  // namespace piggyback::tests
