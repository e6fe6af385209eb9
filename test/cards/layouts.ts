/**
 * What each key types, row by row from the top left, as libxkbcommon reads it from xkeyboard-config 2.35.1 for a 105-key PC.
 * `xkb` is the layout's name there. The keys are named as a browser names them.
 */
export const layouts = {
  US: {
    xkb: 'us',
    plain: [
      '` 1 2 3 4 5 6 7 8 9 0 - =',
      'q w e r t y u i o p [ ] \\',
      "a s d f g h j k l ; '",
      '< z x c v b n m , . /',
    ],
    shift: [
      '~ ! @ # $ % ^ & * ( ) _ +',
      'Q W E R T Y U I O P { } |',
      'A S D F G H J K L : "',
      '> Z X C V B N M < > ?',
    ],
  },
  UK: {
    xkb: 'gb',
    plain: [
      '` 1 2 3 4 5 6 7 8 9 0 - =',
      'q w e r t y u i o p [ ] #',
      "a s d f g h j k l ; '",
      '\\ z x c v b n m , . /',
    ],
    shift: [
      '¬ ! " £ $ % ^ & * ( ) _ +',
      'Q W E R T Y U I O P { } ~',
      'A S D F G H J K L : @',
      '| Z X C V B N M < > ?',
    ],
  },
  AZERTY: {
    xkb: 'fr',
    plain: [
      '² & é " \' ( - è _ ç à ) =',
      'a z e r t y u i o p Dead $ *',
      'q s d f g h j k l m ù',
      '< w x c v b n , ; : !',
    ],
    shift: [
      '~ 1 2 3 4 5 6 7 8 9 0 ° +',
      'A Z E R T Y U I O P Dead £ µ',
      'Q S D F G H J K L M %',
      '> W X C V B N ? . / §',
    ],
  },
  Belgian: {
    xkb: 'be',
    plain: [
      '² & é " \' ( § è ! ç à ) -',
      'a z e r t y u i o p Dead $ µ',
      'q s d f g h j k l m ù',
      '< w x c v b n , ; : =',
    ],
    shift: [
      '³ 1 2 3 4 5 6 7 8 9 0 ° _',
      'A Z E R T Y U I O P Dead * £',
      'Q S D F G H J K L M %',
      '> W X C V B N ? . / +',
    ],
  },
  QWERTZ: {
    xkb: 'de',
    plain: [
      'Dead 1 2 3 4 5 6 7 8 9 0 ß Dead',
      'q w e r t z u i o p ü + #',
      'a s d f g h j k l ö ä',
      '< y x c v b n m , . -',
    ],
    shift: [
      '° ! " § $ % & / ( ) = ? Dead',
      "Q W E R T Z U I O P Ü * '",
      'A S D F G H J K L Ö Ä',
      '> Y X C V B N M ; : _',
    ],
  },
  Swiss: {
    xkb: 'ch',
    plain: [
      "§ 1 2 3 4 5 6 7 8 9 0 ' Dead",
      'q w e r t z u i o p ü Dead $',
      'a s d f g h j k l ö ä',
      '< y x c v b n m , . -',
    ],
    shift: [
      '° + " * ç % & / ( ) = ? Dead',
      'Q W E R T Z U I O P è ! £',
      'A S D F G H J K L é à',
      '> Y X C V B N M ; : _',
    ],
  },
  Czech: {
    xkb: 'cz',
    plain: [
      '; + ě š č ř ž ý á í é = Dead',
      'q w e r t z u i o p ú ) Dead',
      'a s d f g h j k l ů §',
      '\\ y x c v b n m , . -',
    ],
    shift: [
      'Dead 1 2 3 4 5 6 7 8 9 0 % Dead',
      "Q W E R T Z U I O P / ( '",
      'A S D F G H J K L " !',
      '| Y X C V B N M ? : _',
    ],
  },
  Slovak: {
    xkb: 'sk',
    plain: [
      '; + ľ š č ť ž ý á í é = Dead',
      'q w e r t z u i o p ú ä ň',
      'a s d f g h j k l ô §',
      '\\ y x c v b n m , . -',
    ],
    shift: [
      'Dead 1 2 3 4 5 6 7 8 9 0 % Dead',
      'Q W E R T Z U I O P / ( )',
      'A S D F G H J K L " !',
      '| Y X C V B N M ? : _',
    ],
  },
  Hungarian: {
    xkb: 'hu',
    plain: [
      '0 1 2 3 4 5 6 7 8 9 ö ü ó',
      'q w e r t z u i o p ő ú ű',
      'a s d f g h j k l é á',
      'í y x c v b n m , . -',
    ],
    shift: [
      '§ \' " + ! % / = ( ) Ö Ü Ó',
      'Q W E R T Z U I O P Ő Ú Ű',
      'A S D F G H J K L É Á',
      'Í Y X C V B N M ? : _',
    ],
  },
  Lithuanian: {
    xkb: 'lt',
    plain: [
      '` ą č ę ė į š ų ū „ “ - ž',
      'q w e r t y u i o p [ ] \\',
      "a s d f g h j k l ; '",
      '– z x c v b n m , . /',
    ],
    shift: [
      '~ Ą Č Ę Ė Į Š Ų Ū ( ) _ Ž',
      'Q W E R T Y U I O P { } |',
      'A S D F G H J K L : "',
      '€ Z X C V B N M < > ?',
    ],
  },
  Spanish: {
    xkb: 'es',
    plain: [
      "º 1 2 3 4 5 6 7 8 9 0 ' ¡",
      'q w e r t y u i o p Dead + ç',
      'a s d f g h j k l ñ Dead',
      '< z x c v b n m , . -',
    ],
    shift: [
      'ª ! " · $ % & / ( ) = ? ¿',
      'Q W E R T Y U I O P Dead * Ç',
      'A S D F G H J K L Ñ Dead',
      '> Z X C V B N M ; : _',
    ],
  },
  Swedish: {
    xkb: 'se',
    plain: [
      '§ 1 2 3 4 5 6 7 8 9 0 + Dead',
      "q w e r t y u i o p å Dead '",
      'a s d f g h j k l ö ä',
      '< z x c v b n m , . -',
    ],
    shift: [
      '½ ! " # ¤ % & / ( ) = ? Dead',
      'Q W E R T Y U I O P Å Dead *',
      'A S D F G H J K L Ö Ä',
      '> Z X C V B N M ; : _',
    ],
  },
  Greek: {
    xkb: 'gr',
    plain: [
      '` 1 2 3 4 5 6 7 8 9 0 - =',
      '; ς ε ρ τ υ θ ι ο π [ ] \\',
      "α σ δ φ γ η ξ κ λ Dead '",
      '« ζ χ ψ ω β ν μ , . /',
    ],
    shift: [
      '~ ! @ # $ % ^ & * ( ) _ +',
      ': Σ Ε Ρ Τ Υ Θ Ι Ο Π { } |',
      'Α Σ Δ Φ Γ Η Ξ Κ Λ Dead "',
      '» Ζ Χ Ψ Ω Β Ν Μ < > ?',
    ],
  },
  Russian: {
    xkb: 'ru',
    plain: [
      'ё 1 2 3 4 5 6 7 8 9 0 - =',
      'й ц у к е н г ш щ з х ъ \\',
      'ф ы в а п р о л д ж э',
      '/ я ч с м и т ь б ю .',
    ],
    shift: [
      'Ё ! " № ; % : ? * ( ) _ +',
      'Й Ц У К Е Н Г Ш Щ З Х Ъ /',
      'Ф Ы В А П Р О Л Д Ж Э',
      '| Я Ч С М И Т Ь Б Ю ,',
    ],
  },
  Bulgarian: {
    xkb: 'bg',
    plain: [
      '( 1 2 3 4 5 6 7 8 9 0 - .',
      ', у е и ш щ к с д з ц ; „',
      'ь я а о ж г т н в м ч',
      'ѝ ю й ъ э ф х п р л б',
    ],
    shift: [
      ') ! ? + " % = : / – № $ €',
      'ы У Е И Ш Щ К С Д З Ц § “',
      'ѝ Я А О Ж Г Т Н В М Ч',
      'Ѝ Ю Й Ъ Э Ф Х П Р Л Б',
    ],
  },
  Hebrew: {
    xkb: 'il',
    plain: [
      '; 1 2 3 4 5 6 7 8 9 0 - =',
      "/ ' ק ר א ט ו ן ם פ ] [ \\",
      'ש ד ג כ ע י ח ל ך ף ,',
      '< ז ס ב ה נ מ צ ת ץ .',
    ],
    shift: [
      '~ ! @ # $ % ^ & * ) ( _ +',
      'Q W E R T Y U I O P } { |',
      'A S D F G H J K L : "',
      '> Z X C V B N M > < ?',
    ],
  },
  Arabic: {
    xkb: 'ara',
    plain: [
      'ذ 1 2 3 4 5 6 7 8 9 0 - =',
      'ض ص ث ق ف غ ع ه خ ح ج د \\',
      'ش س ي ب ل ا ت ن م ك ط',
      '| ئ ء ؤ ر ﻻ ى ة و ز ظ',
    ],
    shift: [
      'ّ ! @ # $ % ^ & * ) ( _ +',
      'َ ً ُ ٌ ﻹ إ ` ÷ × ؛ < > …',
      'ِ ٍ ] [ ﻷ أ ـ ، / : "',
      "¦ ~ ْ } { ﻵ آ ' , . ؟",
    ],
  },
  Persian: {
    xkb: 'ir',
    plain: [
      '\u200d ۱ ۲ ۳ ۴ ۵ ۶ ۷ ۸ ۹ ۰ - =',
      'ض ص ث ق ف غ ع ه خ ح ج چ \\',
      'ش س ی ب ل ا ت ن م ک گ',
      '< ظ ط ز ر ذ د پ و . /',
    ],
    shift: [
      '÷ ! ٬ ٫ ﷼ ٪ × ، * ) ( ـ +',
      'ْ ٌ ٍ ً ُ ِ َ ّ ] [ } { |',
      'ؤ ئ ي إ أ آ ة » « : ؛',
      '> ك ٓ ژ ٰ \u200c ٔ ء > < ؟',
    ],
  },
  Hindi: {
    xkb: 'in',
    plain: [
      'ॊ १ २ ३ ४ ५ ६ ७ ८ ९ ० - ृ',
      'ौ ै ा ी ू ब ह ग द ज ड ़ ॉ',
      'ो े ् ि ु प र क त च ट',
      '< ॆ ं म न व ल स , . य',
    ],
    shift: [
      'ऒ ऍ ॅ # $ % ^ & * ( ) ः ऋ',
      'औ ऐ आ ई ऊ भ ङ घ ध झ ढ ञ ऑ',
      'ओ ए अ इ उ फ ऱ ख थ छ ठ',
      '> ऎ ँ ण ऩ ऴ ळ श ष । य़',
    ],
  },
  Thai: {
    xkb: 'th',
    plain: [
      '_ ๅ / - ภ ถ ุ ึ ค ต จ ข ช',
      'ๆ ไ ำ พ ะ ั ี ร น ย บ ล ฃ',
      'ฟ ห ก ด เ ้ ่ า ส ว ง',
      '< ผ ป แ อ ิ ื ท ม ใ ฝ',
    ],
    shift: [
      '% + ๑ ๒ ๓ ๔ ู ฿ ๕ ๖ ๗ ๘ ๙',
      '๐ " ฎ ฑ ธ ํ ๊ ณ ฯ ญ ฐ , ฅ',
      'ฤ ฆ ฏ โ ฌ ็ ๋ ษ ศ ซ .',
      '> ( ) ฉ ฮ ฺ ์ ? ฒ ฬ ฦ',
    ],
  },
  'Turkish Q': {
    xkb: 'tr',
    plain: [
      '" 1 2 3 4 5 6 7 8 9 0 * -',
      'q w e r t y u ı o p ğ ü ,',
      'a s d f g h j k l ş i',
      '< z x c v b n m ö ç .',
    ],
    shift: [
      "é ! ' ^ + % & / ( ) = ? _",
      'Q W E R T Y U I O P Ğ Ü ;',
      'A S D F G H J K L Ş İ',
      '> Z X C V B N M Ö Ç :',
    ],
  },
  'Turkish F': {
    xkb: 'tr(f)',
    plain: [
      '+ 1 2 3 4 5 6 7 8 9 0 / -',
      'f g ğ ı o d r n h p q w x',
      'u i e a ü t k m l y ş',
      '< j ö v c ç z s b . ,',
    ],
    shift: [
      '* ! " ^ $ % & \' ( ) = ? _',
      'F G Ğ I O D R N H P Q W X',
      'U İ E A Ü T K M L Y Ş',
      '> J Ö V C Ç Z S B : ;',
    ],
  },
  Dvorak: {
    xkb: 'us(dvorak)',
    plain: [
      '` 1 2 3 4 5 6 7 8 9 0 [ ]',
      "' , . p y f g c r l / = \\",
      'a o e u i d h t n s -',
      '< ; q j k x b m w v z',
    ],
    shift: [
      '~ ! @ # $ % ^ & * ( ) { }',
      '" < > P Y F G C R L ? + |',
      'A O E U I D H T N S _',
      '> : Q J K X B M W V Z',
    ],
  },
  Colemak: {
    xkb: 'us(colemak)',
    plain: [
      '` 1 2 3 4 5 6 7 8 9 0 - =',
      'q w f p g j l u y ; [ ] \\',
      "a r s t d h n e i o '",
      '- z x c v b k m , . /',
    ],
    shift: [
      '~ ! @ # $ % ^ & * ( ) _ +',
      'Q W F P G J L U Y : { } |',
      'A R S T D H N E I O "',
      '_ Z X C V B K M < > ?',
    ],
  },
  Bépo: {
    xkb: 'fr(bepo)',
    plain: [
      '$ " « » ( ) @ + - / * = %',
      'b é p o è Dead v d l j z w ç',
      'a u i e , c t s r n m',
      "ê à y x . k ' q g h f",
    ],
    shift: [
      '# 1 2 3 4 5 6 7 8 9 0 ° `',
      'B É P O È ! V D L J Z W Ç',
      'A U I E ; C T S R N M',
      'Ê À Y X : K ? Q G H F',
    ],
  },
};

const letters = (row) => [...row].map((letter) => `Key${letter}`);
const codes = [
  ...['Backquote', ...[...'1234567890'].map((digit) => `Digit${digit}`), 'Minus', 'Equal'],
  ...[...letters('QWERTYUIOP'), 'BracketLeft', 'BracketRight', 'Backslash'],
  ...[...letters('ASDFGHJKL'), 'Semicolon', 'Quote'],
  ...['IntlBackslash', ...letters('ZXCVBNM'), 'Comma', 'Period', 'Slash'],
];

/** Every key of a layout's main block, as it is pressed without Shift and with it. */
export const pressesOf = ({ plain, shift }) =>
  [plain, shift].flatMap((rows) =>
    rows
      .join(' ')
      .split(' ')
      .map((key, i) => ({ key, code: codes[i], shiftKey: rows === shift })),
  );

/** The keypad's 0 to 9 without Num Lock. They are the same in every layout. */
export const keypadUnlocked =
  'Insert End ArrowDown PageDown ArrowLeft Clear ArrowRight Home ArrowUp PageUp'.split(' ');
