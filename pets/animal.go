package pets

// FarmAnimal is one entry of Data/FarmAnimals, in the model of game 1.6.
type FarmAnimal struct {
	ID     string `game:"-"` // the entry's key
	Name   string `game:"-"` // DisplayName with its tokens resolved, or else ID
	Source Source `game:"-"`

	// Old holds the fields of the slash-separated entry that this one was
	// converted from, and is nil for an entry of game 1.6.
	Old []string `game:"-"`

	DisplayName                    Text
	House                          Text
	Gender                         Gender
	PurchasePrice                  int `default:"-1"`
	SellPrice                      int
	ShopTexture                    Text
	ShopSourceRect                 Rectangle
	ShopDisplayName                Text
	ShopDescription                Text
	ShopMissingBuildingDescription Text
	RequiredBuilding               Text
	UnlockCondition                Text
	AlternatePurchaseTypes         []AlternatePurchase
	EggItemIDs                     []string
	IncubationTime                 int `default:"-1"`
	IncubatorParentSheetOffset     int `default:"1"`
	BirthText                      Text
	DaysToMature                   int `default:"1"`
	CanGetPregnant                 bool
	DaysToProduce                  int `default:"1"`
	HarvestType                    HarvestType
	HarvestTool                    Text
	ProduceItemIDs                 []Produce `default:"[]"`
	DeluxeProduceItemIDs           []Produce `default:"[]"`
	ProduceOnMature                bool
	FriendshipForFasterProduce     int     `default:"-1"`
	DeluxeProduceMinimumFriendship int     `default:"200"`
	DeluxeProduceCareDivisor       float32 `default:"1200"`
	DeluxeProduceLuckMultiplier    float32
	CanEatGoldenCrackers           bool `default:"true" since:"1.6.4"`
	ProfessionForHappinessBoost    int  `default:"-1"`
	ProfessionForQualityBoost      int  `default:"-1"`
	ProfessionForFasterProduce     int  `default:"-1"`
	Sound                          Text
	BabySound                      Text
	Texture                        Text
	HarvestedTexture               Text
	BabyTexture                    Text
	UseFlippedRightForLeft         bool
	SpriteWidth                    int  `default:"16"`
	SpriteHeight                   int  `default:"16"`
	UseDoubleUniqueAnimationFrames bool `since:"1.6.4"`
	SleepFrame                     int  `default:"12" since:"1.6.4"`
	EmoteOffset                    Point
	SwimOffset                     Point `default:"0, 112"` // in sheet pixels
	Skins                          []Skin
	ShadowWhenBabySwims            *Shadow
	ShadowWhenBaby                 *Shadow
	ShadowWhenAdultSwims           *Shadow
	ShadowWhenAdult                *Shadow
	Shadow                         *Shadow `since:"1.6.9"`
	CanSwim                        bool
	BabiesFollowAdults             bool
	GrassEatAmount                 int `default:"2"`
	HappinessDrain                 int
	UpDownPetHitboxTileSize        Vector2 `default:"1, 1"`
	LeftRightPetHitboxTileSize     Vector2 `default:"1, 1"`
	BabyUpDownPetHitboxTileSize    Vector2 `default:"1, 1"`
	BabyLeftRightPetHitboxTileSize Vector2 `default:"1, 1"`
	StatToIncrementOnProduce       []StatIncrement
	ShowInSummitCredits            bool
	CustomFields                   Dictionary
}

// AlternatePurchase names animals that the shop may sell in another's place.
type AlternatePurchase struct {
	Source Source `game:"-"`

	ID        string `since:"1.6.4"`
	Condition Text
	AnimalIDs []string
}

// Produce is something that a farm animal may give.
type Produce struct {
	Source Source `game:"-"`

	ID                string
	Condition         Text
	MinimumFriendship int
	ItemID            Text
}

// Skin is another look of a [FarmAnimal] or of the [Horse].
type Skin struct {
	Source Source `game:"-"`

	ID               string
	Weight           float32 `default:"1"`
	Texture          Text
	HarvestedTexture Text
	BabyTexture      Text
}

// Shadow is how the game draws a farm animal's shadow.
type Shadow struct {
	Source Source `game:"-"`

	Visible bool `default:"true"`
	Offset  Optional[Point]
	Scale   Optional[float32]
}

// StatIncrement names a player statistic that an animal's produce adds to.
type StatIncrement struct {
	Source Source `game:"-"`

	ID             string `since:"1.6.4"`
	RequiredItemID Text
	RequiredTags   []string
	StatName       Text
}

// Age is the state of a farm animal that decides which sheet it wears.
type Age string

// The ages. A harvested animal is an adult that holds no produce.
const (
	Adult     Age = "adult"
	Baby      Age = "baby"
	Harvested Age = "harvested"
)

// Skin returns the skin with exactly that id, or nil for the plain look.
func (a *FarmAnimal) Skin(id string) *Skin { return findSkin(a.Skins, id) }

func findSkin(skins []Skin, id string) *Skin {
	for i := range skins {
		if s := &skins[i]; s.ID == id && id != "" {
			return s
		}
	}
	return nil
}

// TextureFor returns the asset that the animal wears with a skin, which may be
// nil, at an age.
func (a *FarmAnimal) TextureFor(skin *Skin, age Age) string {
	if skin == nil {
		skin = &Skin{}
	}
	texture := skin.Texture.Or(a.Texture)
	// A baby holds no produce, so one without a sheet of its own looks shorn.
	if age == Baby || age == Harvested {
		texture = skin.HarvestedTexture.Or(a.HarvestedTexture).Or(texture)
	}
	if age == Baby {
		texture = skin.BabyTexture.Or(a.BabyTexture).Or(texture)
	}
	if !texture.Set {
		return "Animals/" + a.ID
	}
	return texture.Value
}
