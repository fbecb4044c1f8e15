#include "server/cluster/link/nats_url.hpp"

#include <gmock/gmock.h>

#include "server/cluster/secrets.hpp"

namespace noughts::cluster {
namespace {

TEST(NatsUrl, CredentialsAndFilesAreKeptApartFromTheAddress) {
    const auto servers = parseNatsUrls("tls://ada:p%40ss@a.example?ca=/etc/ca.pem, nats://token@[::1]:5").value();
    ASSERT_EQ(servers.size(), 2);
    EXPECT_EQ(servers[0].url, "tls://a.example:4222");
    EXPECT_EQ(servers[0].password, "p@ss");
    EXPECT_EQ(servers[0].caFile, "/etc/ca.pem");
    EXPECT_TRUE(servers[0].usesTls && !servers[0].isLoopback);
    EXPECT_EQ(servers[1].url, "nats://[::1]:5");
    EXPECT_TRUE(!servers[1].usesTls && servers[1].isLoopback);
}

TEST(NatsUrl, BeyondLoopbackItNeedsTls) {
    for (const char* text : {"nats://a:b@192.0.2.1", "nats://a:b@nats", "nats://localhost,nats://a:b@nats"}) {
        const auto servers = parseNatsUrls(text);
        ASSERT_FALSE(servers) << text;
        EXPECT_THAT(servers.error(), testing::HasSubstr("beyond loopback, start the URL with tls://"));
    }
    EXPECT_TRUE(parseNatsUrls("nats://localhost,nats://127.0.0.2,tls://a:b@192.0.2.1"));
}

TEST(NatsUrl, AMistakeIsRefusedWithoutBeingRepeated) {
    for (const char* text : {"a:hush@host", "http://a:hush@host", "nats://a:hush@", "nats://a:hush/x@host",
                             "nats://a:hush@host:99999", "nats://:hush@host", "nats://host?password=hush",
                             "nats://host?ca=hush", "tls://host?cert=hush", "nats://a:hush,x@host", "tls://host,"}) {
        const auto servers = parseNatsUrls(text);
        ASSERT_FALSE(servers) << text;
        EXPECT_THAT(servers.error(), testing::Not(testing::HasSubstr("hush")));
    }
}

TEST(Secrets, NoFormOfAPasswordIsShown) {
    EXPECT_EQ(withoutSecrets("postgresql://ada:hush@db:5432/noughts?sslmode=require"),
              "postgresql://***@db:5432/noughts");
    EXPECT_EQ(withoutSecrets("nats://127.0.0.1:4222"), "nats://127.0.0.1:4222");
    for (const char* text : {"nats://hush@host", "nats://a:hush@hush/hush@host", "nats://a:hush?hush@host",
                             "postgres://db?password=hush", "postgres://db?password=a@hush", "host=db password=hush",
                             "hush:hush@host", "password=hush://hush", "nats://a:hush@one,nats://a:hush@two"}) {
        EXPECT_THAT(withoutSecrets(text), testing::Not(testing::HasSubstr("hush")));
    }
}

}  // namespace
}  // namespace noughts::cluster
