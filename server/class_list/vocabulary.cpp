#include "server/class_list/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <string>

#include "server/class_list/words.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts::lists {

namespace {

struct Sensed {
    Sense sense;
    std::string_view words;
};

constexpr std::array kVocabulary{
    Sensed{Sense::Name,
           " name names namen nom noms nombre nombres nome nomi naam namn navn nafn nimi nume név nev "
           "jméno jmeno meno nazwa имя імя име όνομα ad adı adi isim i̇sim ime nama pangalan tên اسم "
           "الاسم שם نام नाम 名前 名字 이름 ชื่อ fio фио піб ονοματεπώνυμο 姓名 氏名 성명 "},
    Sensed{Sense::Given,
           " forename forenames vorname vornamen prénom prénoms prenom prenoms voornaam voornamen förnamn "
           "fornavn etunimi etunimet eesnimi imię imie imiona prenume keresztnév utónév vardas vārds 名 "
           "fname "},
    Sensed{Sense::Surname,
           " surname surnames nachname familienname zuname langname apellido apellidos cognom "
           "cognoms cognome sobrenome sobrenomes apelido apelidos achternaam familienaam efternamn "
           "etternavn efternavn sukunimi perekonnanimi nazwisko příjmení prijmeni priezvisko priimek "
           "prezime pavardė uzvārds soyad soyadı soyadi soyisim apelyido фамилия прізвище презиме "
           "επώνυμο επωνυμο 姓 姓氏 苗字 성 họ vezetéknév családnév นามสกุล lname "},
    Sensed{Sense::Leading, " 姓 姓氏 苗字 성 họ vezetéknév családnév "},
    Sensed{Sense::First, " first given christian pila křestní krstné depan פרטי الأول الاول "},
    Sensed{Sense::Last,
           " last family famille familie familia família último ultimo belakang keluarga משפחה العائلة "
           "الأخير خانوادگی "},
    Sensed{Sense::Middle,
           " middle mi additional meio zweitname mellannamn mellomnavn mellemnavn patronymic отчество "
           "батькові đệm lót "},
    Sensed{Sense::Particle,
           " tussenvoegsel tussenvoegsels tussenv tv voorvoegsel voorvoegsels infix particle particule "
           "namenszusatz "},
    Sensed{Sense::One, " 1 primer primero primeiro primo premier erster pierwsze paterno paternal "},
    Sensed{Sense::Two, " 2 3 second segundo segon secondo deuxième zweiter drugie materno maternal "},
    Sensed{Sense::Full,
           " full complete whole complet completo completos vollständiger voller volledige fullständigt "
           "fullt fulde lengkap полное מלא الكامل fio фио піб ονοματεπώνυμο 姓名 氏名 성명 "},
    Sensed{Sense::Display, " display anzeigename weergavenaam affichage отображаемое "},
    Sensed{Sense::Preferred,
           " preferred chosen known goes usual usage usuel préféré preferido social rufname roepnaam "
           "tilltalsnamn kutsumanimi "},
    Sensed{Sense::Pupil,
           " student students pupil pupils learner learners child children kid scholar participant "
           "participants member members attendee candidate player players person schüler schülerin "
           "schülerinnen schülers schueler kind kindes teilnehmer élève élèves eleve eleves étudiant "
           "elève elèves "
           "étudiants etudiant enfant apprenant alumno alumna alumnos alumnas alumnado alumne alumnes "
           "estudiante estudiantes aluno aluna alunos estudante alunno alunna alunni studente studenti "
           "allievo leerling leerlingen elev elever elevens eleven elevului oppilas oppilaan uczeń uczen "
           "ucznia uczniowie žák žáka žiak tanuló učenik učenika öğrenci öğrencinin ogrenci siswa murid "
           "ученик ученика ученики учащийся учащегося обучающегося учень учня студент μαθητή الطالب "
           "התלמיד 学生 學生 生徒 児童 학생 "},
    Sensed{Sense::User,
           " user users account screen benutzer utilisateur utente gebruiker gebruikers användar bruker "
           "bruger użytkownika uživatelské kullanıcı usuario usuário utilizador пользователя користувача "},
    Sensed{Sense::Login,
           " username usernames login logon nickname nick alias handle pseudo pseudonym identifiant "
           "usuario usuário usuari anmeldename spitzname käyttäjätunnus логин логін 用户名 ユーザー名 "},
    Sensed{Sense::Password,
           " password passwords passphrase pw pwd passwd passwort kennwort contraseña contrasena "
           "contrasenya senha wachtwoord lösenord passord adgangskode salasana hasło haslo heslo jelszó "
           "parola şifre lozinka пароль 密码 密碼 パスワード 비밀번호 "},
    Sensed{Sense::Mail,
           " email emails mail courriel correo correu mél epost sähköposti почта 邮箱 メール メールアドレス 이메일 "},
    Sensed{Sense::Id,
           " id ids identifier number num no nr nummer numéro numero número lp upn uln admission adno "
           "roll ine nia nie dni pesel matricule matrícula matricola номер 学号 学籍番号 出席番号 番号 번호 "
           "序号 م الرقم رقم "},
    Sensed{Sense::Group,
           " class classes form year grade section group groups homeroom reg registration house room "
           "period course subject set team club cohort level school primary academy college campus list "
           "roster register klasse klassen kurs gruppe jahrgang schule liste classe groupe division "
           "niveau école clase curso grupo unidad grado centro colegio lista turma série escola sezione "
           "elenco klas groep lijst klass luokka klasa oddział dziennik třída osztály sınıf şube kelas "
           "lớp класс клас группа список 班级 班級 学年 クラス 組 반 الصف الفصل الشعبة "},
    Sensed{Sense::Status,
           " role roles type kind status enabled active rolle rôle rol ruolo perfil profil typ tipo "
           "statut estado situação situación stato роль статус "},
    Sensed{Sense::Adult,
           " parent parents guardian guardians carer mother father mum mom dad relative contact contacts "
           "emergency sibling teacher teachers editingteacher tutor instructor staff faculty aide "
           "assistant counselor counsellor advisor adviser coach mentor doctor admin admins "
           "administrator observer owner eltern elternteil erzieher mutter vater vaters erziehungsberechtigte "
           "erziehungsberechtigter erziehungsberechtigten lehrer lehrerin lehrkraft père mère "
           "responsable resp représentant tuteur professeur prof enseignant padre madre tutora apoderado "
           "acudiente profesor profesora docente pai mãe responsável encarregado professor genitore "
           "insegnante ouder ouders verzorger docent leraar förälder vårdnadshavare lärare foresatt "
           "huoltaja opettaja rodzic rodzica opiekun opiekuna matki ojca nauczyciel wychowawca veli "
           "anyja apja öğretmen родитель родителя учитель 保護者 家长 "},
    Sensed{Sense::Variant,
           " former previous old maiden birthname geburtsname short sortable sort kurzname phonetic "
           "pronunciation kana フリガナ ふりがな hint hash hashed encrypted reset change changed expires prefix "
           "suffix title salutation "},
    Sensed{Sense::Detail,
           " gender sex pronouns age dob birth birthday birthdate born date time timestamp address street "
           "city town state county country postcode zip phone mobile telephone home language nationality "
           "ethnicity race religion note notes comment comments remarks score mark marks points total "
           "result attendance present absent lunch meal diet allergies medical bus department "
           "pass hobby institution job office access geschlecht geburtsdatum geburtsort geburtstag datum adresse "
           "strasse ort wohnort telefon bemerkung bemerkungen sexe né née naissance ville régime sexo "
           "género genero fecha nacimiento edad dirección localidad teléfono observaciones nota data "
           "nascimento sesso nascita geslacht geboortedatum woonplaats kön płeć urodzenia uwagi cinsiyet "
           "пол дата рождения 性别 性別 "},
    Sensed{Sense::Filler,
           " s the of and or as by for noughts your what is e required optional legal official initial initials new "
           "temporary temp default generated sis sourced unique local enrollment enrolment des der und "
           "in innen d l de du la et del y o a al da do dos di dell van og och i er r n st nd "
           "électronique electrónico và по и "},
};

constexpr std::array kPhrases{
    Sensed{Sense::Password,
           " password motdepasse motdepasseinitial motdepasseprovisoire palavrapasse initialpasswort startpasswort "},
    Sensed{Sense::Login, " playername playernames userprincipalname samaccountname "},
    Sensed{Sense::Surname, " nomdenaissance nompatronymique nomdusage longname surname "},
    Sensed{Sense::Given, " forename "},
    Sensed{Sense::Preferred, " nomdusage "},
    Sensed{Sense::Status, " orgunitpath onroll dateofleaving leavingdate withdrawaldate austrittsdatum datedesortie "},
};

using Dictionary = std::map<std::string, Senses, std::less<>>;

Dictionary dictionaryOf(std::span<const Sensed> table) {
    Dictionary dictionary;
    for (auto [sense, words] : table) {
        for (words.remove_prefix(1); !words.empty(); words.remove_prefix(words.find(' ') + 1)) {
            dictionary[core::lettersAndDigits(words.substr(0, words.find(' ')))].insert(sense);
        }
    }
    return dictionary;
}

/// Short words are kept out of compounds, or else names such as Adela would fall apart into them.
bool mayBeInCompound(std::string_view word) {
    const std::size_t length = core::codePoints(word);
    const bool ideographs = word.size() == 3 * length;
    return length >= (ideographs ? 2 : 4) || word == "id";
}

}  // namespace

Senses sensesOf(std::string_view word) {
    constexpr std::size_t kLongestCompound = 48;
    static const Dictionary kDictionary = dictionaryOf(kVocabulary);
    if (const auto found = kDictionary.find(word); found != kDictionary.end()) return found->second;
    if (word.size() > kLongestCompound) return {};
    // The senses of each start of the word that is made of known words.
    std::map<std::size_t, Senses> starts{{0, {}}};
    for (const auto& [start, senses] : starts) {
        for (std::size_t end = start + 1; end <= word.size(); ++end) {
            const auto part = kDictionary.find(word.substr(start, end - start));
            if (part == kDictionary.end() || !mayBeInCompound(part->first)) continue;
            const auto [longer, isNew] = starts.try_emplace(end, senses);
            if (isNew) longer->second.insert(part->second.begin(), part->second.end());
        }
    }
    return starts[word.size()];
}

Senses sensesOfPhrase(std::string_view words) {
    static const Dictionary kDictionary = dictionaryOf(kPhrases);
    const auto found = kDictionary.find(words);
    return found == kDictionary.end() ? Senses{} : found->second;
}

bool isAlsoAName(std::string_view word) {
    return isAmong(word,
                   " ad adi ime nimi nomi meno họ 성 given christian first last mi nick alias pila mail veli "
                   "mentor pai ");
}

bool isTypicalOfHeadings(std::string_view word) {
    using enum Sense;
    const Senses typical{Name, Given, Surname, Pupil, Login, Password, Group, Adult};
    return !isAlsoAName(word) &&
           std::ranges::any_of(sensesOf(word), [&](Sense each) { return typical.contains(each); });
}

}  // namespace noughts::lists
