// The words that profanity.cpp refuses in names, one block for each language. A language model chose them.
//
// Spaces part the entries, so a phrase is written as one word. Where a word is both an ordinary name and rude, the name
// wins: each block says what it leaves out for that reason.
#pragma once

#include <array>
#include <string_view>

namespace noughts::core::rude {

/// Small ASCII letters and digits. They are also found spaced out, stretched, accented, or in digits and lookalikes.
struct LatinWords {
    /// Refused inside any word, and as a phrase.
    std::string_view inAnyWord{};
    /// Refused inside any word, unless the word goes on to end as names do: Dacunto, Bastardi, Bitchkov.
    std::string_view alsoInNames{};
    /// Refused only as a word of their own, perhaps with one of the beginnings and endings: they are in many names.
    std::string_view asAWord{};
    std::string_view beginnings{};
    std::string_view endings{};
    /// Refused only as a word in just these letters. Spaced out, they are initials.
    std::string_view abbreviations{};
    /// A word that starts like one of these is a name.
    std::string_view innocent{};
    /// Names that only their accents tell from one of the words. They pass as they are written here.
    std::string_view accentedNames{};
};

/// Words in their own script, or with the accents that tell them from a name.
struct NativeWords {
    /// Refused wherever they stand, also across spaces.
    std::string_view anywhere{};
    /// Refused only as a word or phrase of their own, perhaps with one of the beginnings.
    std::string_view asAWord{};
    std::string_view beginnings{};
    /// Whole words and phrases that are harmless.
    std::string_view innocent{};
    /// Pairs of characters: the first is read as the second.
    std::u32string_view variants{};
};

struct Language {
    LatinWords latin{};
    NativeWords native{};
};

inline constexpr std::string_view kEndingsOfNames =
    "a an ari e ek elli enko escu ev eva i ian ini ino ko kov kova ley o on oni ov ova ra u yan";

inline constexpr Language kEnglish{
    .latin{
        .inAnyWord = "arsehole asshole blowjob fuck handjob nigga nigger paedophil pedophil raghead towelhead wetback",
        .alsoInNames = "bastard bitch bollock cunt dildo faggot hitler vagina wanker whore",
        .asAWord = "anal anus arse ass boob chink cock cum dick fag fuk jizz nazi paki penis piss porn porno prick "
                   "pussy rape rapist retard retarded sex sexy shit shite shitter shitting shitty slut slutty tits "
                   "titties twat wank",
        .beginnings = "bat big bull dip dog dumb eat fat holy horse jack my smart suckmy ur your",
        .endings = "bag boy face hat head heads hole holes lord s star sucker wipe z",
        .innocent = "babitch cuntz dildor dobitch faggotti fuks kubitch lubitch niggard rabitch savagin schitler "
                    "scunthorp snigger swanker uranus wankerl whitler",
    },
};

/// Left to names: Concha, Cono, Marica, Maricon, Pene, Perra, Pinche, Polla, Verga.
inline constexpr Language kSpanish{
    .latin{
        .inAnyWord = "caraculo caradepene chingada chingadera chingado chingatu chingatumadre chupamela chupamelo "
                     "chupamipolla chupapija chupapolla cojones comepolla conchadetu conchasumadre conchatumadre "
                     "conchesumadre conchetumadre conchetumare conodetumadre follamadres gilipolla hijadeperra "
                     "hijadeputa hijaputa hijodeperra hijodeputa hijoputa jueputa lameculo malditaperra malparida "
                     "malparido mamaguevo mamahuevo masturba mecagoen melapelas mierda pajillero pedofil pelotudo "
                     "pendeja pendejito pendejo pinchewey pollagorda porculo prostitut putamadre quetejodan "
                     "soplapolla",
        .alsoInNames = "alaverga caraverga chupaverga mamaverga valeverga",
        .asAWord = "boluda boludo cabron cabrona cabronazo cabrones cagada cagar cagon carajo chingar culero culiado "
                   "culiao culo follador follame follar joder jodete jodida jodido mariconazo maricones mipene "
                   "mipolla miverga negrata ojete pajero puta putita putito puto puton sexo subnormal sudaca tetas "
                   "violador zorra zorrita",
        .beginnings = "el eres gran mi pinche soy tu",
        .endings = "s",
        .abbreviations = "hdlgp hdp hdtpm",
        .innocent = "mierdan vergan vergar",
        .accentedNames = "Čulo Puţa Puța",
    },
    .native{.asAWord = "coño coños maricón"},
};

/// Left to names and English words: Baise, Batard, Bite, Bordel, Con, Conne, Nègre, Nique, Pede, Zizi.
inline constexpr Language kFrench{
    .latin{
        .inAnyWord = "baisetamere bougnoul branlette branleur connard enfoire filsdechien filsdepute grosbatard "
                     "groscon groscul grospd grossebite jetebaise lechecul niktamere niquelapolice niquetamere "
                     "niquetarace niquetasoeur pauvrecon pouffiasse poufiasse putain salearabe salebatard salejuif "
                     "salenegre salepd salepede saleyoupin salopard saloperie sucemabite sucemoi tagueule tarlouze "
                     "tetedebite trouduc trouducul vatefairefoutre",
        .asAWord = "branler chatte chiasse chier connasse couille couillon emmerde emmerdeur encule enculee enculer "
                   "enculeur gouine mabite merde merdeuse merdeux merdique moncul nichons niquer petasse pute salaud "
                   "salenoir salope sexe suceur suceuse tafiole teub toncul violeur",
        .beginnings = "gros grosse petite sale",
        .endings = "s",
        .abbreviations = "fdp ntm",
        .accentedNames = "Chatté",
    },
    .native{.asAWord = "bâtard bâtards pédé pédés"},
};

/// Left to names: Fick, Ficker, Huso, Mongo, Mose, Sack, Schwanz.
inline constexpr Language kGerman{
    .latin{
        .inAnyWord = "arschfick arschgeige arschgesicht arschkriecher arschlecker arschloch arschloecher drecksau "
                     "fettesau fickdein fickdeine fickdeinen fickdich fickeuch fickmich hakenkreuz haltdiefresse "
                     "hurenbock hurenkind hurensoehne hurensohn hurentochter judensau kackbratze kackwurst "
                     "kinderficker kinderschaender kinderschander leckmich lutschmeinen missgeburt miststuck "
                     "miststueck mutterficker pissnelke sackgesicht scheiss schwanzkopf schwanzlutscher schwuchtel "
                     "siegheil verfickt vergewaltig verpissdich wichser wixxer ziegenficker",
        .alsoInNames = "fotze",
        .asAWord = "arsch ficken fickt gefickt hure kacke kanacke kanake muschi neger nutte nutten pimmel pisser "
                   "schlampe schlampen spast spasti titten wichsen wixer",
        .beginnings = "drecks du kack riesen voll",
        .endings = "fresse gesicht kind kopf monster sohn",
        .accentedNames = "Huré",
    },
    .native{.asAWord = "möse mösen"},
};

/// Left to names: 操, 干, 屈, 日, 草 and 逼 alone, and Cao, Jiba, Nima, SB, Shabi and Tamade.
inline constexpr Language kChinese{
    .latin{
        .inAnyWord = "caonima diuneiloumou ganniniang nimasile qunimade wangbadan",
        .asAWord = "biaozi dashabi nimabi nimade rinima wocao",
        .abbreviations = "cnm cnmb dllm mlgb nmsl tmd wcnm wqnmlgb",
    },
    .native{
        .anywhere = "肏 屄 屌 婊 傻逼 傻比 傻b 傻叉 傻吊 煞笔 二逼 装逼 妈逼 妈个逼 妈了个 妈卖批 他妈的 她妈的 "
                    "你妈的 你妈死 你妈b 去你妈 操你妈 操你娘 操你大爷 操你祖宗 操你全家 草你妈 草泥马 艹你 日你妈 "
                    "干你妈 干你娘 干你老 丢你老母 卧槽 王八蛋 狗日的 狗娘养 狗杂种 龟儿子 贱人 贱货 骚货 骚逼 荡妇 "
                    "妓女 鸡巴 鸡掰 阴茎 阴蒂 肛交 强奸 轮奸 鸡奸 手淫 打飞机 恋童 脑残 黑鬼 支那猪 死全家 冚家铲 "
                    "吃屎 希特勒 滚你妈 我日你 你妈炸 狗东西 去死吧 智障 王八羔子 日你祖宗",
        .asAWord =
            "我操 我草 我艹 操你 日你 干你 妈的 尼玛的 王八 混蛋 杂种 狗屎 屁眼 阴道 做爱 性交 口交 色情 淫荡 弱智 "
            "智障 去死 支那 纳粹 小日本 日本鬼子 仆街 扑街",
        .beginnings = "你 你是 你个 我是 大 小 死 臭",
        .variants =
            U"媽妈 個个 幹干 筆笔 裝装 賣卖 爺爷 馬马 瑪玛 丟丢 臥卧 養养 雜杂 種种 龜龟 兒儿 賤贱 貨货 騷骚 蕩荡 "
            U"婦妇 雞鸡 陰阴 莖茎 強强 姦奸 輪轮 飛飞 機机 戀恋 腦脑 殘残 豬猪 鏟铲 愛爱 納纳 撲扑 妳你 滾滚 東东",
    },
};

/// Left to names: نيك (Nick), زامل, بزاز, خولة, الكس (Alex), and Ayre, Khara, Kos, Nik, Zamel and Zebi.
inline constexpr Language kArabic{
    .latin{
        .inAnyWord = "ayrefik ayrifeek ayrifik bnalkalb bnelkalb charmouta ibnkalb kessekhtak kessemak kolkhara "
                     "kosemak kosokhtak kosomak kosomk kosommak kossomak kusemek kusomak kussummak nikmok nikoumouk "
                     "sharameet sharmoot sharmota sharmout sharmuta",
        .asAWord = "3ars 5ara 5awal 9a7ba 9ahba ga7ba gahba ka7ba kahba khawal m3aras manyak manyok manyook manyouk "
                   "metnak metnaka mitnak mitnaka nikomak qa7ba qahba sharmut teezak tizak yakhawal zebbi",
        .beginnings = "ebn ebnel ibn ibnel yabnel",
        .abbreviations = "ksmk ksomk zob zobi",
    },
    .native{
        .anywhere = "شرموط شراميط منيوك",
        .asAWord = "كس كسك كسها كسم كسمك كسامك كسختك كساختك زب زبي زبك زبري طيز طيزي طيزك طيزها نيكامك نيكمك نيكاختك "
                   "نيكني انيكك منيك متناك متناكة متناكين قحبة قحاب عاهر عاهرة عاهرات مومس خول خولات عرص معرص خرا خراء "
                   "لوطي مخنث ديوث ممحون ممحونة سكس سكسي ايريفيك ابنكلب ابنالكلب بنتكلب بنتالكلب ولدالكلب يابنالكلب "
                   "ابنحرام ابنالحرام ابنزنا ابنالوسخة يلعنابوك يلعنامك يلعندينك فاكيو هتلر "
                   "انيكامك يلعنربك",
        .beginnings = "ال وال يا ابن ابنال يابنال بنتال ولدال",
        .innocent = "الكس الزبري هيچكس",
        .variants = U"أا إا آا ٱا ىي یي ةه ۀه ھه ہه کك ڪك",
    },
};

inline constexpr std::array kLanguages{kEnglish, kSpanish, kFrench, kGerman, kChinese, kArabic};

}  // namespace noughts::core::rude
