#include "server/core/accounts/names/profanity.hpp"

#include <gtest/gtest.h>

namespace noughts::core {
namespace {

TEST(Profanity, IsSeenThroughSpacingDigitsStretchingAndLookAlikes) {
    for (const auto* name :
         {"Shit",     "F u c k",      "f.u.c.k.e.r",     "Fu ck",      "Sh1t",     "B1tch",     "5h1t",
          "A55",      "s-h-i-t",      "Shit99",          "xX_shit_Xx", "MrShit",   "bullshit",  "Dickhead",
          "Fuuuuck",  "Fuuck",        "Shiiiit",         "Füçk",       "ＦＵＣＫ", "\u0455hit", "Big Penis",
          "SHITHEAD", "motherfucker", "Scunthorpe cunt", "sh\ufe0fit"}) {
        EXPECT_TRUE(isProfane(name)) << name;
    }
}

TEST(Profanity, IsNotHiddenByWhatLetsNamesPass) {
    for (const auto* name :
         {"cunts",  "cuntface",   "smellycunt", "xxcuntxx", "Cunt O",      "cuntt",       "sonofabitch", "Bitches",
          "bitchy", "Bastards",   "dildoo",     "Vaginal",  "adolfhitler", "this nigger", "thisnigger",  "Bobs wanker",
          "fucko",  "f u c king", "Sh it",      "S ex",     "Faggots",     "Wetback"}) {
        EXPECT_TRUE(isProfane(name)) << name;
    }
}

TEST(Profanity, LetsNamesPassThatHoldABadWord) {
    for (const auto* name :
         {"Luca Dacunto", "DACUNTO",  "Di Cunto", "Cuntz",    "Dickson", "Dickinson", "Assunção", "Hitomi",
          "Kshitij",      "Dikshit",  "Nazir",    "Phuc",     "Phúc",    "Dildora",   "Babitch",  "Bitchkov",
          "Bastardi",     "Faggotti", "Savagina", "Wankerl",  "Fuks",    "Pornthip",  "Siriporn", "Shitanshu",
          "Takeshita",    "Analía",   "Anusha",   "Arsenio",  "Cumali",  "Fagundes",  "Nigar",    "Pissarro",
          "Sexsmith",     "Slutsky",  "Wankhede", "Lipshitz", "Uranus"}) {
        EXPECT_FALSE(isProfane(name)) << name;
    }
}

TEST(Profanity, LetsAShortNamePassBeforeAnInitialOrAnother) {
    for (const auto* name : {"Ana L", "Ana L.", "Anu S", "Wan K", "Chin K", "Naz I", "Shi Te", "Isaac Un Tran"}) {
        EXPECT_FALSE(isProfane(name)) << name;
    }
}

TEST(Profanity, LetsOrdinaryNamesPass) {
    for (const auto* name :
         {"Scunthorpe", "Cassandra",   "Dickens",    "Hancock",  "Matsushita", "Yamashita",     "Harshit",
          "Ishita",     "Hitchcock",   "Peacock",    "Cockburn", "Essex",      "Sexton",        "Cummings",
          "Titus",      "Penistone",   "Ana Lee",    "Annalise", "Assisi",     "Josh Italiano", "Chris Hitchens",
          "Nigel",      "Niger",       "Shiite",     "Bob",      "Grape",      "Gabi Tchoukou", "Cun Tran",
          "Anna 455",   "Class 5",     "Nazim",      "Pakistan", "Ирина",      "さくら",        "مريم",
          "Therapist",  "Bass Player", "Who Really", "McCumber", "Fukuda",     "Assess"}) {
        EXPECT_FALSE(isProfane(name)) << name;
    }
}

TEST(Profanity, IsKnownInSpanish) {
    for (const auto* name : {"Puta madre", "laputamadre", "PUT4", "p u t a", "Puuuta", "ElPuto99", "hijodeputa",
                             "Cabrón", "Coño", "COÑO", "Maricón", "Mierda", "Gilipollas", "Concha tu madre", "HDP"}) {
        EXPECT_TRUE(isProfane(name)) << name;
    }
}

TEST(Profanity, IsKnownInFrench) {
    for (const auto* name : {"Putain", "Sale pute", "grossepute", "Enculé", "Nique ta mère", "Connard", "M3rde",
                             "Salopes", "Pédé", "ntm", "Ta gueule"}) {
        EXPECT_TRUE(isProfane(name)) << name;
    }
}

TEST(Profanity, IsKnownInGerman) {
    for (const auto* name :
         {"Scheiße", "SCHEIẞE", "Scheisskerl", "Hurensohn", "Arschlöcher", "Arschloecher", "Fick deine Mutter",
          "Pimmelkopf", "W1chser", "Fotze", "Dreckshure", "Möse", "Sieg Heil"}) {
        EXPECT_TRUE(isProfane(name)) << name;
    }
}

TEST(Profanity, IsKnownInChinese) {
    for (const auto* name : {"傻逼", "我是傻逼啊", "傻B", "操你妈", "操你媽", "幹妳娘", "操 你 妈", "草.泥.马",
                             "曹操你妈", "妈的", "Tom我操", "大混蛋", "caonima", "Cao Ni Ma", "NMSL", "cnm123"}) {
        EXPECT_TRUE(isProfane(name)) << name;
    }
}

TEST(Profanity, IsKnownInArabic) {
    for (const auto* name :
         {"شرموطة", "الشرموطه", "شَرْمُوطَة", "شرمـــوطة", "ش ر م و ط ة", "كس أمك", "کس", "كسسسمك", "ابن الكلب", "القحبة",
          "ياخول", "طيزى", "\ufedb\ufeb2", "sharmouta", "Kos omak", "ga7ba", "ya 5awal"}) {
        EXPECT_TRUE(isProfane(name)) << name;
    }
}

TEST(Profanity, LetsNamesPassThatAreOrHoldABadWordOfAnotherLanguage) {
    for (const auto* name :
         {"Putin",     "Saputra", "Puteri",      "Laputa",     "Concha",    "Conchita", "Kika",   "Cono",
          "Marica",    "Verga",   "ValeVergara", "LisaLenoir", "Penelope",  "Čulo",     "Merdan", "Mierdan",
          "Remmerden", "Salopek", "Connie",      "Dominique",  "Enculescu", "Pede",     "Fick",   "Fickert",
          "Hurenkamp", "Huré",    "Marschall",   "Mose",       "Fotzeu",    "Weiß",     "Nike",   "Nik",
          "Shiitake",  "Shabi",   "Kusumakar",   "Khawla",     "Sharmila"}) {
        EXPECT_FALSE(isProfane(name)) << name;
    }
}

TEST(Profanity, LetsChineseAndArabicNamesPass) {
    for (const auto* name :
         {"曹操", "曹操你好", "干",  "屈",   "屈原",  "王八一", "沙比尔", "妈妈的宝贝", "路口交通", "印度支那",  "كسرى",
          "زبير", "نيكولا",   "نيك", "ألكس", "اليكس", "خولة",   "الخولي", "زينب",       "لوط",      "عبد الرحمن"}) {
        EXPECT_FALSE(isProfane(name)) << name;
    }
}

TEST(Profanity, LetsInitialsAndNumbersPassThatSpellABadWord) {
    for (const auto* name : {"Ana N. T. M.", "H D P", "Hu Re", "Put A", "AnnaZ08", "Guest Yak 4784", "محمد ك. س."}) {
        EXPECT_FALSE(isProfane(name)) << name;
    }
}

}  // namespace
}  // namespace noughts::core
